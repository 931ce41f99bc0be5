import type { MarkCell, Picker } from "@games/table";

/** How a board is played on. */
export interface Hands {
  readonly picker: Picker;
  /** Made anew for each frame, since the picker changes. */
  readonly marker: () => MarkCell;
  /** Picks the cell under the picker's cursor. */
  readonly pick: () => void;
  /** Draws the whole page again, where more than the board has changed. */
  readonly redraw: () => void;
  /** True while the cursor points at a hint, and must show although nobody has moved it. */
  readonly showsCursor?: boolean | undefined;
}
