/** A scene's cells with what a screen adds to them. */
import type { CellRef, ViewCell } from "@games/core";
import { cellAt, keyOf, landingCellOf } from "../cells.js";
import type { Marks, Picker } from "../picker.js";
import { ofSeat } from "../seats.js";
import type { Snapshot } from "../snapshot.js";
import type { Worth } from "./worths.js";

/** One cell as it is to be shown now. */
export interface MarkedCell extends ViewCell, Partial<Marks> {
  /** The piece that a pick would put down. */
  readonly ghostOf?: ViewCell | undefined;
  /** The worth of the move that ends here. */
  readonly worth?: Worth | undefined;
  /** Part of the move that would have been better than the last. */
  readonly better?: boolean | undefined;
}

/** Adds the screen's part to a cell of the view. */
export type MarkCell = (cell: ViewCell, place: CellRef) => MarkedCell;

/** What a review adds to a board. */
export interface ReviewMarks {
  /** The worth of the move that ends on a cell, as `worthsByCell` finds it. */
  readonly worthAt?: ((place: CellRef) => Worth | undefined) | undefined;
  /** The cells of the move that would have been better than the last. */
  readonly better?: readonly CellRef[] | undefined;
}

/** Marks a scene's cells for one frame: make another once the picker has changed. */
export function cellMarker(
  scene: Snapshot,
  picker: Picker,
  { worthAt, better = [] }: ReviewMarks = {},
): MarkCell {
  const { view, mover = 1 } = scene;
  const { origin } = picker;
  const carried = origin && cellAt(view.grids, origin);
  const moversPiece = view.sides && ofSeat(view.sides, mover);
  const ghostOf = carried ?? moversPiece;
  const marksOf = picker.marks();
  const betterKeys = new Set(better.map(keyOf));
  return (cell, place) => ({
    ...cell,
    ...marksOf(place),
    ghostOf,
    worth: worthAt?.(place),
    better: betterKeys.has(keyOf(place)),
  });
}

/** Finds a move's worth by the cell that it lands on. Undefined unless every move has one cell of its own. */
export function worthsByCell({ turn }: Snapshot, worths: readonly Worth[]): ReviewMarks["worthAt"] {
  const byCell = new Map<string, Worth>();
  for (const worth of worths) {
    const gestures = turn?.gestures.filter(({ move }) => move === worth.move) ?? [];
    const touched = gestures.flatMap((gesture) => landingCellOf(gesture) ?? gesture.path);
    const cells = new Set(touched.map(keyOf));
    const [cell] = cells;
    if (cell === undefined || cells.size > 1) return undefined;
    byCell.set(cell, worth);
  }
  return (place) => byCell.get(keyOf(place));
}
