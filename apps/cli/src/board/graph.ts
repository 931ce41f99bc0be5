/** Who led after each move of a reviewed game. */
import type { Piece, Seat } from "@games/core";
import type { ReviewEntry, Snapshot } from "@games/table";
import { labelOf, ofSeat } from "@games/table/internal";
import { FAINT, WARNING, type Area, type Canvas } from "../terminal/canvas.js";
import { canPaint } from "../terminal/capabilities.js";
import { cutTo, widest } from "../terminal/text.js";
import { SEAT_COLOURS } from "./palette.js";

export interface GraphOptions {
  readonly entries: readonly ReviewEntry[];
  /** How many moves are on the board. */
  readonly ply: number;
  readonly goTo: (ply: number) => void;
}

/** For each column: from -1, where Player 2 wins, to 1. Undefined while it is not known. */
type Values = readonly (number | undefined)[];

const WIDEST_LABEL = 8;
const LOWER_EIGHTHS = " ▁▂▃▄▅▆▇";
const EIGHTHS_A_ROW = 8;
const UNKNOWN = 0x808080;
/** Black and white are greyed, or one of them would vanish into the terminal. */
const SIDE_COLOURS: Readonly<Record<Piece["colour"], number>> = {
  white: 0xd0d0d0,
  black: 0x444444,
  red: 0xd70000,
  yellow: 0xffd700,
  blue: 0x005fd7,
  grey: UNKNOWN,
};

/** The moves that a column stands for. With few moves, several columns show one. */
function movesOf(column: number, width: number, count: number): [first: number, last: number] {
  const first = Math.floor((column * count) / width);
  return [first, Math.max(first, Math.floor(((column + 1) * count) / width) - 1)];
}

function colourOf({ view }: Snapshot, seat: Seat): number {
  const piece = view.sides && ofSeat(view.sides, seat).piece;
  return piece ? SIDE_COLOURS[piece.colour] : SEAT_COLOURS[seat];
}

/** Paints the graph. Player 1's colour rises from the bottom, higher the more they lead. */
function paintColumns(canvas: Canvas, scene: Snapshot, plot: Area, values: Values): void {
  const first = colourOf(scene, 1);
  const second = colourOf(scene, 2);
  values.forEach((value, column) => {
    const x = plot.x + column;
    if (value === undefined) {
      canvas.fill({ ...plot, x, width: 1 }, { background: UNKNOWN });
      return;
    }
    const level = Math.round(((1 + value) / 2) * EIGHTHS_A_ROW * plot.height);
    for (let up = 0; up < plot.height; up++) {
      const eighths = Math.max(0, level - EIGHTHS_A_ROW * up);
      const y = plot.y + plot.height - 1 - up;
      if (eighths >= EIGHTHS_A_ROW) {
        canvas.put(x, y, " ", { background: first });
      } else {
        canvas.put(x, y, LOWER_EIGHTHS.charAt(eighths), { foreground: first, background: second });
      }
    }
  });
}

/** Draws the graph with stars. Each star is nearer to the label of the player who leads. */
function plotStars(canvas: Canvas, plot: Area, values: Values): void {
  canvas.put(plot.x, plot.y + Math.floor(plot.height / 2), "-".repeat(plot.width), FAINT);
  values.forEach((value, column) => {
    if (value === undefined) return;
    const down = Math.round(((1 + value) / 2) * (plot.height - 1));
    canvas.put(plot.x + column, plot.y + down, "*");
  });
}

/**
 * Draws the graph. Its last row marks the mistakes and the current move. A click goes to that move.
 */
export function drawGraph(
  canvas: Canvas,
  scene: Snapshot,
  area: Area,
  { entries, ply, goTo }: GraphOptions,
): void {
  const label = (seat: Seat): string => cutTo(labelOf(scene, seat, "P"), WIDEST_LABEL);
  const margin = widest([label(1), label(2)]) + 1;
  const plot = {
    x: area.x + margin,
    y: area.y,
    width: area.width - margin,
    height: Math.max(1, area.height - 1),
  };
  const spans = Array.from({ length: plot.width }, (_, column) =>
    movesOf(column, plot.width, entries.length),
  );
  const values = spans.map(([, last]) => entries[last]?.value);
  if (canPaint(canvas.capabilities)) paintColumns(canvas, scene, plot, values);
  else plotStars(canvas, plot, values);

  // A single row has room for one label only.
  if (plot.height > 1) canvas.put(area.x, plot.y, label(2), FAINT);
  canvas.put(area.x, plot.y + plot.height - 1, label(1), FAINT);
  // In a single row, the marks go on the graph itself.
  const y = area.y + area.height - 1;
  const current = ply === 0 ? -1 : spans.findIndex(([, last]) => last >= ply - 1);
  spans.forEach(([first, last], column) => {
    const isRepeat = spans[column - 1]?.[0] === first;
    const hasMistake = !isRepeat && entries.slice(first, last + 1).some(({ sign }) => sign !== "");
    if (column === current) canvas.put(plot.x + column, y, canvas.glyph("▲", "^"));
    else if (hasMistake) canvas.put(plot.x + column, y, "?", WARNING);
    canvas.onClick({ x: plot.x + column, y: area.y, width: 1, height: area.height }, () => {
      goTo(last + 1);
    });
  });
}
