/** A menu's two halves: a list, and beside it a board with some words under it. */
import type { Snapshot } from "@games/table";
import { drawGrids } from "../board/draw-grids.js";
import { centreGrids } from "../board/stage.js";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { wrap } from "../terminal/text.js";

const WIDEST_PAGE = 110;
const TALLEST_PAGE = 34;
const GAP = 3;
const TALLEST_TEXT = 5;
const NARROWEST_SIDE = 16;
const ROWS_UNDER_LIST = 3;

export function splitPage(canvas: Canvas, listWidth: number): { list: Area; side: Area } {
  const width = Math.min(WIDEST_PAGE, canvas.width - 2);
  const height = Math.min(TALLEST_PAGE, canvas.height - 3);
  const x = (canvas.width - width) >> 1;
  const y = 2 + ((canvas.height - 3 - height) >> 1);
  const list = { x, y, width: Math.min(listWidth, width), height };
  return { list, side: { x: x + list.width + GAP, y, width: width - list.width - GAP, height } };
}

/** The same, with the words under the list where the window is too narrow for two halves. */
export function splitOrStack(canvas: Canvas, listWidth: number): { list: Area; side: Area } {
  const { list, side } = splitPage(canvas, listWidth);
  if (side.width >= NARROWEST_SIDE) return { list, side };
  const height = list.height - ROWS_UNDER_LIST;
  return {
    list: { ...list, height },
    side: { x: list.x, y: list.y + height, width: canvas.width - 2, height: ROWS_UNDER_LIST },
  };
}

export function drawPreview(
  canvas: Canvas,
  area: Area,
  scene: Snapshot | undefined,
  text: string,
  style?: Style,
): void {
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
