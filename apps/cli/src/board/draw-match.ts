import type { CellRef } from "@games/core";
import { formatTime, nameOf, ofSeat, SEATS, type Snapshot } from "@games/table";
import { widthOf, wrap, type Canvas } from "../terminal/canvas.js";
import { drawGrid, glyphOf, type MarksOf } from "./draw-grid.js";
import { layOut, showsAll, type PlacedGrid } from "./layout.js";

/** The rows under the board that are the screen's own: two of news, the prompt and the keys. */
const FOOTER_ROWS = 4;
const CLIPPED = "Not all of it fits: move the cursor past an edge to see the rest.";
const NARROWEST_LIST = 10;
/** More than any screen lists, and few enough that a very long game draws as fast as any. */
const MOVES_CONSIDERED = 500;
const SHORTEST_NAME = "Player 1".length;

/** A program's name may be long, and must not push the other player's clock off the screen. */
function cutTo(text: string, width: number): string {
  return text.length <= width ? text : `${text.slice(0, Math.max(0, width - 3))}...`;
}

function drawHeader(canvas: Canvas, snapshot: Snapshot): void {
  const { title, view, mover, clocks } = snapshot;
  let x = canvas.put(1, 0, title, ["bold"]) + 2;
  for (const seat of SEATS) {
    const piece = view.sides && ofSeat(view.sides, seat);
    const toMove = mover === seat;
    const clock = clocks ? ` ${formatTime(ofSeat(clocks.leftMs, seat))} ` : "";
    const end = seat === 1 ? Math.floor((x + canvas.width) / 2) : canvas.width;
    if (piece) x = canvas.put(x + 1, 0, glyphOf(canvas, piece), [piece.tone, "bold"]);
    const name = cutTo(nameOf(snapshot, seat), Math.max(SHORTEST_NAME, end - x - clock.length - 2));
    x = canvas.put(x + 1, 0, name, [toMove ? "underline" : undefined]) + 1;
    x = canvas.put(x, 0, clock, ["bold", toMove ? "inverse" : undefined]);
  }
}

function drawMoveList(canvas: Canvas, { log }: Snapshot, x: number, height: number): void {
  const width = canvas.width - x;
  if (width < NARROWEST_LIST) return;
  const skipped = Math.max(0, log.length - MOVES_CONSIDERED);
  const lines = log.slice(skipped).map(({ seat, text, hidden, outcome }, at) => {
    const [move, number] = [`P${seat} ${text}`, `${skipped + at + 1}`.padStart(3)];
    const brief = `${move} ${/^[a-z]*/.exec(outcome ?? "")?.[0] ?? ""}`;
    const forms = [`${number} ${move}${outcome ? ` ${outcome}` : ""}`, `${number} ${brief}`];
    return (
      (width >= 2 * NARROWEST_LIST ? forms : []).find((form) => widthOf(form) <= width) ??
      (hidden ? `P${seat} ...` : brief)
    );
  });
  canvas.put(x, 1, "Moves", ["bold"]);
  // A run of secret moves says no more than one of them.
  const distinct = lines.filter((line, at) => !(line.endsWith("...") && line === lines[at - 1]));
  distinct.slice(1 - height).forEach((line, at) => canvas.put(x, 2 + at, line));
}

export interface Scene {
  readonly snapshot: Snapshot;
  readonly focus?: CellRef | undefined;
  readonly marksOf?: MarksOf;
}

/** Draws all but the footer, and returns where the grids went. */
export function drawMatch(
  canvas: Canvas,
  { snapshot, focus, marksOf = () => ({}) }: Scene,
): PlacedGrid[] {
  const { view } = snapshot;
  const arrange = (notes: string): { legend: string[]; height: number; placed: PlacedGrid[] } => {
    const legend = notes === "" ? [] : wrap(notes, canvas.width - 1);
    const height = canvas.height - 1 - FOOTER_ROWS - legend.length;
    return {
      legend,
      height,
      placed: layOut(view.grids, { x: 1, y: 1, width: canvas.width - 1, height }, focus),
    };
  };
  const whole = arrange(view.legend ?? "");
  const { legend, height, placed } = showsAll(whole.placed, view.grids)
    ? whole
    : arrange(`${view.legend ?? ""}\n${CLIPPED}`.trim());
  drawHeader(canvas, snapshot);
  for (const grid of placed) drawGrid(canvas, grid, marksOf);
  const right = Math.max(0, ...placed.map(({ x, width }) => x + width));
  drawMoveList(
    canvas,
    snapshot,
    right + (canvas.width - right > 3 * NARROWEST_LIST ? 4 : 1),
    height,
  );
  legend.forEach((line, at) => canvas.put(1, 1 + height + at, line));
  return placed;
}

/** As much as fits above the prompt. */
export function drawNews(canvas: Canvas, news: string, urgent = false): void {
  const lines = wrap(news, canvas.width - 1).slice(0, FOOTER_ROWS - 2);
  lines.forEach((line, at) =>
    canvas.put(1, canvas.height - 2 - lines.length + at, line, urgent ? ["red", "bold"] : []),
  );
}
