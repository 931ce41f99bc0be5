/**
 * Here a repetition or a long quiet run ends a game at once. Elsewhere such a draw must be claimed,
 * so a game from a file may have gone on past one. Its record then has the option `drawFreePlies`:
 * no such draw counts until that many plies have been played.
 */
import { SetUpError, type GameOptions } from "@games/core";

/** The option of a record, which may have been edited. */
export function drawFreePliesOf({ drawFreePlies = 0 }: GameOptions): number {
  if (typeof drawFreePlies === "number" && Number.isInteger(drawFreePlies) && drawFreePlies >= 0) {
    return drawFreePlies;
  }
  throw new SetUpError("bad-option", '"drawFreePlies" must be a whole number');
}
