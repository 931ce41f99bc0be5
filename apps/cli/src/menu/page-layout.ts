/** Dividing a menu's page into a list and the area beside it. */
import type { Area, Canvas } from "../terminal/canvas.js";

const WIDEST_PAGE = 110;
const TALLEST_PAGE = 34;
/** The title and an empty row. */
const ROWS_ABOVE = 2;
/** The row of keys. */
const ROWS_BELOW = 1;
const GAP = 3;
const NARROWEST_SIDE = 16;
const ROWS_UNDER_LIST = 3;

export function splitPage(canvas: Canvas, listWidth: number): { list: Area; side: Area } {
  const width = Math.min(WIDEST_PAGE, canvas.width - 2);
  const freeRows = canvas.height - ROWS_ABOVE - ROWS_BELOW;
  const height = Math.min(TALLEST_PAGE, freeRows);
  const x = Math.floor((canvas.width - width) / 2);
  const y = ROWS_ABOVE + Math.floor((freeRows - height) / 2);
  const list = { x, y, width: Math.min(listWidth, width), height };
  return { list, side: { x: x + list.width + GAP, y, width: width - list.width - GAP, height } };
}

/**
 * Like `splitPage`, but puts the text under the list if the window is too narrow for two halves.
 */
export function splitOrStack(canvas: Canvas, listWidth: number): { list: Area; side: Area } {
  const { list, side } = splitPage(canvas, listWidth);
  if (side.width >= NARROWEST_SIDE) return { list, side };
  const height = list.height - ROWS_UNDER_LIST;
  return {
    list: { ...list, height },
    side: { x: list.x, y: list.y + height, width: canvas.width - 2, height: ROWS_UNDER_LIST },
  };
}
