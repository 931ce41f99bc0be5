/** Adds marks such as the cursor, a hint and move scores to the cells of a scene. */
import type { CellRef, Gesture, ViewCell } from "@games/core";
import { ofSeat } from "../playing/seats.js";
import type { Snapshot } from "../playing/snapshot.js";
import { cellAt, cellsLandedOn, isSameCell, keyOf, landingCellOf } from "./cells.js";
import type { MoveScore } from "./move-scores.js";
import type { Marks, Picker } from "./picker.js";

/** One cell as it is to be shown now. */
export interface MarkedCell extends ViewCell, Partial<Marks> {
  /** The piece that a pick would put down. */
  readonly ghostOf?: ViewCell | undefined;
  /** The score of the move that ends here. */
  readonly moveScore?: MoveScore | undefined;
  /** The piece of a move that is on its way to the host. */
  readonly isSent?: boolean | undefined;
  /** Part of a hint's move, or of the move that would have been better than the last. */
  readonly better?: boolean | undefined;
}

/** Adds the screen's marks to a cell of the view. */
export type MarkCell = (cell: ViewCell, place: CellRef) => MarkedCell;

/** Extra marks for a board: from a review, from a hint, or for a move that is still being sent. */
export interface ReviewMarks {
  /** The score of the move that ends on a cell, as `moveScoresByCell` finds it. */
  readonly moveScoreAt?: ((place: CellRef) => MoveScore | undefined) | undefined;
  /** A hint's move, or the one that would have been better than the last. */
  readonly better?: Gesture | undefined;
  /** A move that is on its way to the host. */
  readonly sent?: Gesture | undefined;
}

/** Returns a function that marks the scene's cells. Make a new one whenever the picker changes. */
export function cellMarker(
  scene: Snapshot,
  picker: Picker,
  { moveScoreAt, better, sent }: ReviewMarks = {},
): MarkCell {
  const { view, mover = 1 } = scene;
  const { origin, reached } = picker;
  const from = sent && sent.path.length > 1 ? sent.path[0] : origin;
  const carried = from && cellAt(view.grids, from);
  const moversPiece = view.sides && ofSeat(view.sides, mover);
  const ghostOf = sent?.becomes ?? carried ?? moversPiece;
  const marksOf = picker.marks();
  const betterKeys = new Set((better?.covers ?? better?.path ?? []).map(keyOf));
  const sentKeys = new Set((sent ? cellsLandedOn(sent) : []).map(keyOf));

  /** In a move of several jumps, draw the piece on the cell that it has reached so far. */
  function withJumper(cell: ViewCell, place: CellRef): ViewCell {
    if (!carried || sent || isSameCell(origin, reached)) return cell;
    if (isSameCell(place, reached)) return { ...carried, name: cell.name };
    return isSameCell(place, origin) ? { text: ".", name: cell.name } : cell;
  }

  return (cell, place) => {
    const marks = marksOf(place);
    const { choice } = marks;
    const isSent = sentKeys.has(keyOf(place));
    return {
      ...(choice ? (choice.becomes ?? { text: choice.variant ?? "" }) : withJumper(cell, place)),
      ...marks,
      ghost: marks.ghost || isSent,
      ghostOf,
      isSent,
      moveScore: moveScoreAt?.(place),
      better: betterKeys.has(keyOf(place)),
    };
  };
}

/**
 * Finds a move's score by the cell that it lands on. Undefined unless every move has one cell of
 * its own.
 */
export function moveScoresByCell(
  { turn }: Snapshot,
  moveScores: readonly MoveScore[],
): ReviewMarks["moveScoreAt"] {
  const byCell = new Map<string, MoveScore>();
  for (const moveScore of moveScores) {
    const gestures = turn?.gestures.filter(({ move }) => move === moveScore.move) ?? [];
    const touched = gestures.flatMap((gesture) => landingCellOf(gesture) ?? gesture.path);
    const cells = new Set(touched.map(keyOf));
    const [cell] = cells;
    if (cell === undefined || cells.size > 1) return undefined;
    byCell.set(cell, moveScore);
  }
  return (place) => byCell.get(keyOf(place));
}
