/** A board with some words under it, beside a menu's list. */
import type { Snapshot } from "@games/table";
import { drawGrids } from "../board/draw-grids.js";
import { centreGrids } from "../board/stage.js";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { wrap } from "../terminal/text.js";

const TALLEST_TEXT = 5;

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
