/** A board with some words under it, beside a menu's list. */
import type { Snapshot } from "@games/table";
import { drawGrids } from "../board/draw-grids.js";
import { centreGrids } from "../board/screen-layout.js";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { wrap } from "../terminal/text.js";

/**
 * At least this many rows are kept for the text, so that the board stays put from entry to entry.
 */
const TEXT_ROWS = 5;

/** False if nothing fits. */
function drawBoards(canvas: Canvas, scene: Snapshot, room: Area): boolean {
  const { view } = scene;
  let grids = centreGrids(canvas, view, room);
  // Of two boards that do not fit side by side, the first is better than none.
  if (grids.length === 0) {
    grids = centreGrids(canvas, { ...view, grids: view.grids.slice(0, 1) }, room);
  }
  drawGrids(canvas, scene, grids);
  return grids.length > 0;
}

export function drawPreview(
  canvas: Canvas,
  area: Area,
  scene: Snapshot | undefined,
  text: string,
  style?: Style,
): void {
  const lines = wrap(text, area.width);
  const textRows = Math.max(TEXT_ROWS, lines.length);
  const room = { ...area, height: area.height - textRows - 1 };
  const hasBoard = scene !== undefined && drawBoards(canvas, scene, room);
  const top = hasBoard ? room.y + room.height + 1 : area.y;
  const shown = lines.slice(0, area.y + area.height - top);
  shown.forEach((line, at) => canvas.put(area.x, top + at, line, style));
}
