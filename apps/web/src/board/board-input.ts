import type { Gesture } from "@games/core";
import type { MarkCell, Picker } from "@games/table";

/** What a board needs to turn pointing into moves, in a game or in a review. */
export interface BoardInput {
  readonly picker: Picker;
  /** Called for each frame, since the picker changes between them. */
  readonly marker: () => MarkCell;
  /** Picks the cell under the picker's cursor. */
  readonly pick: () => void;
  /**
   * Called where the position changed between a press and its release, which then makes no move.
   */
  readonly tooLate?: () => void;
  /** Draws the whole page again, where more than the board has changed. */
  readonly redraw: () => void;
  /** A hint's move, or the one that would have been better. */
  readonly advice?: Gesture | undefined;
  /**
   * True in a review. The arrow keys then step through the game, unless Tab has focused the board.
   */
  readonly yieldsArrows?: boolean | undefined;
}
