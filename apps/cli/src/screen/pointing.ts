import type { Picker, Snapshot } from "@games/table";
import { spotUnder, type PlacedGrid } from "../board/grid-layout.js";
import { keyOf, type Input, type Mouse } from "../terminal/input.js";

const ARROWS: Partial<Record<string, [down: number, right: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/**
 * Moves the cursor. Returns whether the cell under it is to be picked: at a click, or where a
 * dragged piece is let go.
 */
export function followMouse(
  picker: Picker,
  grids: readonly PlacedGrid[],
  { x, y, action }: Mouse,
): boolean {
  if (action === "right-press") picker.nextVariant();
  const under = spotUnder(grids, x, y);
  const cell = under && picker.cellAt(under.grid, under.spot);
  if (!cell) return false;
  picker.pointAt(cell);
  if (action === "press") return !picker.grab();
  return action === "release" && picker.drop();
}

/** Whether the input was an arrow key. */
export function followArrows(
  picker: Picker,
  { view }: Pick<Snapshot, "view">,
  input: Input,
): boolean {
  const arrow = ARROWS[keyOf(input) ?? ""];
  if (arrow) picker.step(view.grids, ...arrow);
  return arrow !== undefined;
}
