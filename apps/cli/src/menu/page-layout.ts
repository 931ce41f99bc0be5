/** Dividing a menu's page into a list and the area beside it. */
import type { Area, Canvas } from "../terminal/canvas.js";

const WIDEST_PAGE = 110;
const TALLEST_PAGE = 34;
const GAP = 3;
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
