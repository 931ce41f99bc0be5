/**
 * In this package, a repetition or many moves without progress end a game at once as a draw. In
 * other programs a player must claim that draw, so a game from a file may go on past it. Its record
 * then has the option `drawFreePlies`: no such draw counts until that many plies have been played.
 */
import { SetUpError, type GameOptions } from "@games/core";

/** Reads the option from a record. It is checked, since the file may have been edited. */
export function drawFreePliesOf({ drawFreePlies = 0 }: GameOptions): number {
  if (typeof drawFreePlies === "number" && Number.isInteger(drawFreePlies) && drawFreePlies >= 0) {
    return drawFreePlies;
  }
  throw new SetUpError("bad-option", '"drawFreePlies" must be a whole number');
}
