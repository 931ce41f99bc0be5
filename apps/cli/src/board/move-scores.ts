/** What each move is worth: on the board where a cell stands for it, and in a list otherwise. */
import type { CellRef } from "@games/core";
import type { Worth } from "@games/table";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { cutTo, widthOf } from "../terminal/text.js";
import { centredOn } from "./draw-grids.js";
import type { PlacedGrid } from "./grid-layout.js";

const STYLES: Readonly<Record<Worth["outlook"], Style>> = {
  good: { foreground: "green", bold: true },
  even: { bold: true },
  bad: { foreground: "red" },
};
const ENTRY_WIDTH = 13;

export function drawUnderColumns(
  canvas: Canvas,
  placed: PlacedGrid,
  worthAt: (place: CellRef) => Worth | undefined,
): void {
  const { grid, board, index } = placed;
  grid.columnLabels.forEach((_, column) => {
    const [worth] = grid.cells.flatMap((_, row) => worthAt({ grid: index, row, column }) ?? []);
    if (!worth) return;
    const x = centredOn(placed, column, worth.short);
    canvas.put(x, board.y + board.height, worth.short, STYLES[worth.outlook]);
  });
}

/** The best first, across and then down. A click tries the move. */
export function drawWorthList(
  canvas: Canvas,
  area: Area,
  worths: readonly Worth[],
  tryMove: (text: string) => void,
): void {
  const columns = Math.max(1, Math.floor((area.width + 1) / ENTRY_WIDTH));
  const width = Math.floor((area.width + 1) / columns) - 1;
  worths.slice(0, columns * area.height).forEach(({ text, short, outlook }, at) => {
    const x = area.x + (at % columns) * (width + 1);
    const y = area.y + Math.floor(at / columns);
    canvas.put(x, y, cutTo(text, width - widthOf(short) - 1));
    canvas.put(x + width - widthOf(short) - 1, y, short, STYLES[outlook]);
    canvas.onClick({ x, y, width, height: 1 }, () => {
      tryMove(text);
    });
  });
}
