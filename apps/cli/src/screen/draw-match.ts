import type { CellRef, Match, View, Viewer } from "@games/core";
import { nameOf } from "@games/table";
import { widthOf, wrap, type Canvas } from "./canvas.js";
import { drawGrid, glyphOf, type MarksOf } from "./draw-grid.js";
import { layOut, showsAll, type PlacedGrid } from "./layout.js";

/** The rows under the board that are the screen's own: two of news, the prompt and the keys. */
const FOOTER_ROWS = 4;
const CLIPPED = "Not all of it fits: move the cursor past an edge to see the rest.";
const NARROWEST_LIST = 10;

function drawHeader(canvas: Canvas, match: Match, { sides }: View): void {
  let x = canvas.put(1, 0, match.definition.title, ["bold"]) + 2;
  for (const seat of [1, 2] as const) {
    const piece = sides?.[seat - 1];
    const toMove = !match.game.gameOver() && match.game.currentPlayer() === seat;
    if (piece) x = canvas.put(x + 1, 0, glyphOf(canvas, piece), [piece.tone, "bold"]);
    x = canvas.put(x + 1, 0, nameOf(match, seat), [toMove ? "underline" : undefined]) + 1;
  }
}

function drawMoveList(
  canvas: Canvas,
  match: Match,
  viewer: Viewer,
  x: number,
  height: number,
): void {
  const width = canvas.width - x;
  if (width < NARROWEST_LIST) return;
  const lines = match.log(viewer).map(({ seat, text, hidden, outcome }, at) => {
    const [move, number] = [`P${seat} ${text}`, `${at + 1}`.padStart(3)];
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
  readonly match: Match;
  readonly view: View;
  readonly viewer: Viewer;
  readonly focus?: CellRef | undefined;
  readonly marksOf?: MarksOf;
}

/** Draws all but the footer, and returns where the grids went. */
export function drawMatch(
  canvas: Canvas,
  { match, view, viewer, focus, marksOf = () => ({}) }: Scene,
): PlacedGrid[] {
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
  drawHeader(canvas, match, view);
  for (const grid of placed) drawGrid(canvas, grid, marksOf);
  const right = Math.max(0, ...placed.map(({ x, width }) => x + width));
  drawMoveList(
    canvas,
    match,
    viewer,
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
