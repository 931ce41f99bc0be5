import { StateGame } from "../state-game.js";
import { OthelloPosition, parsePosition } from "./position.js";
import { viewOf } from "./view.js";

/** Where a game starts. */
export interface OthelloOptions {
  /** 64 of `X` (black), `O` and `-`, row by row from a1; a space; and who moves, `X` or `O`. */
  readonly position?: string | undefined;
}

/**
 * Othello. A move is a cell such as `d3`, or `pass` when there is no other. Whoever moves first is
 * player 1, which from the usual start is Black.
 */
export class OthelloGame extends StateGame<OthelloPosition> {
  constructor({ position }: OthelloOptions = {}) {
    super(
      position === undefined ? new OthelloPosition() : parsePosition(position, RangeError),
      viewOf,
    );
  }
}
