/** A menu's two halves: a list, and beside it a board with some words under it. */
import { Match, type AnyDefinition } from "@games/core";
import { onlyHuman, sceneOf, snapshotOf, type Snapshot } from "@games/table";
import { drawGrids } from "../board/draw-grids.js";
import { centreGrids } from "../board/stage.js";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { wrap } from "../terminal/text.js";

const WIDEST_PAGE = 110;
const TALLEST_PAGE = 34;
const GAP = 3;
const TALLEST_TEXT = 5;
/** Enough moves that a board shows what the game is about. */
const SAMPLE_MOVES = 18;
const SAMPLE_SEED = 7;

export function splitPage(canvas: Canvas, listWidth: number): { list: Area; side: Area } {
  const width = Math.min(WIDEST_PAGE, canvas.width - 2);
  const height = Math.min(TALLEST_PAGE, canvas.height - 3);
  const x = (canvas.width - width) >> 1;
  const y = 2 + ((canvas.height - 3 - height) >> 1);
  const list = { x, y, width: Math.min(listWidth, width), height };
  return { list, side: { x: x + list.width + GAP, y, width: width - list.width - GAP, height } };
}

/** As its one person would see it, or else as both know it. */
export function previewOf(match: Match): Snapshot {
  const you = onlyHuman(match.record);
  return sceneOf({ ...snapshotOf(match, you), you });
}

/** A few random moves into a game, but never to its end. */
export function sampleOf(definition: AnyDefinition): Snapshot {
  const match = Match.start(definition, { seed: SAMPLE_SEED, players: ["human", "easy"] });
  const isChessLike = match.view().grids.some(({ facing }) => facing !== undefined);
  while (!isChessLike && !match.outcome && match.moveCount < SAMPLE_MOVES)
    match.play(match.decide("easy").move);
  const keep = match.outcome ? match.moveCount >> 1 : match.moveCount;
  while (match.moveCount > keep) match.undo();
  const scene = previewOf(match);
  const grids = scene.view.grids
    .slice(0, 1)
    .map((grid) => ({ ...grid, title: undefined, caption: [], ships: undefined }));
  return { ...scene, view: { ...scene.view, grids } };
}

export function drawPreview(
  canvas: Canvas,
  area: Area,
  scene: Snapshot | undefined,
  text: string,
  style?: Style,
): void {
  if (area.width < 12) return;
  const lines = wrap(text, area.width);
  const textRows = Math.max(TALLEST_TEXT, lines.length);
  const room = { ...area, height: area.height - textRows - 1 };
  let grids = scene ? centreGrids(canvas, scene.view, room) : [];
  // Of two boards that do not fit side by side, the first is better than none.
  if (scene && grids.length === 0)
    grids = centreGrids(canvas, { ...scene.view, grids: scene.view.grids.slice(0, 1) }, room);
  if (scene) drawGrids(canvas, scene, grids);
  const top = grids.length > 0 ? room.y + room.height + 1 : area.y;
  lines
    .slice(0, area.y + area.height - top)
    .forEach((line, at) => canvas.put(area.x, top + at, line, style));
}
