import type { MarkCell, Picker } from "@games/table";

/** What a board needs to turn pointing into moves, in a game or in a review. */
export interface BoardInput {
  readonly picker: Picker;
  /** Called for each frame, since the picker changes between them. */
  readonly marker: () => MarkCell;
  /** Picks the cell under the picker's cursor. */
  readonly pick: () => void;
  /** Draws the whole page again, where more than the board has changed. */
  readonly redraw: () => void;
  /** True while the cursor points at a hint, and must show although nobody has moved it. */
  readonly showsCursor?: boolean | undefined;
}
