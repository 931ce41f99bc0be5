/** Each move's score: on the board where a cell stands for it, and in a list otherwise. */
import type { CellRef } from "@games/core";
import type { MoveScore } from "@games/table";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { cutTo, widthOf } from "../terminal/text.js";
import { centredOn, type PlacedGrid } from "./grid-layout.js";

const STYLES: Readonly<Record<MoveScore["outlook"], Style>> = {
  good: { foreground: "green", bold: true },
  even: { bold: true },
  bad: { foreground: "red" },
};
const ENTRY_WIDTH = 13;

export function drawUnderColumns(
  canvas: Canvas,
  placed: PlacedGrid,
  moveScoreAt: (place: CellRef) => MoveScore | undefined,
): void {
  const { grid, board, index } = placed;
  grid.columnLabels.forEach((_, column) => {
    const [moveScore] = grid.cells.flatMap(
      (_, row) => moveScoreAt({ grid: index, row, column }) ?? [],
    );
    if (!moveScore) return;
    const x = centredOn(placed, column, moveScore.short);
    canvas.put(x, board.y + board.height, moveScore.short, STYLES[moveScore.outlook]);
  });
}

/** The best first, across and then down. A click tries the move. */
export function drawMoveScores(
  canvas: Canvas,
  area: Area,
  moveScores: readonly MoveScore[],
  tryMove: (text: string) => void,
): void {
  const columns = Math.max(1, Math.floor((area.width + 1) / ENTRY_WIDTH));
  const width = Math.floor((area.width + 1) / columns) - 1;
  moveScores.slice(0, columns * area.height).forEach(({ text, short, outlook }, at) => {
    const x = area.x + (at % columns) * (width + 1);
    const y = area.y + Math.floor(at / columns);
    canvas.put(x, y, cutTo(text, width - widthOf(short) - 1));
    canvas.put(x + width - widthOf(short) - 1, y, short, STYLES[outlook]);
    canvas.onClick({ x, y, width, height: 1 }, () => {
      tryMove(text);
    });
  });
}
