import {
  otherSeat,
  StateGame,
  type GameOptions,
  type GameState,
  type Seat,
  type View,
} from "@games/core";
import { drawFreePliesOf } from "../draw-free.js";
import { newOfSameClass, startAt } from "../instances.js";
import { textOption } from "../squares.js";
import { has, SQUARES } from "./moves.js";
import { describePosition, parsePosition, USUAL_START } from "./position-text.js";
import { positionOf, SIDES, type CheckersPosition } from "./position.js";
import { viewOf } from "./view.js";

/** Where a game starts. */
export interface CheckersOptions {
  /** As in a PDN file's FEN tag: who moves, then each side's squares. `W:W21,K30:B1-4` */
  readonly position?: string | undefined;
}

/** A piece on the board. */
export interface CheckersPiece {
  /** A man becomes a king on the far row. */
  readonly kind: "man" | "king";
  /** Black starts on the squares from 1 to 12. */
  readonly colour: "black" | "white";
  /** The player who has that colour. */
  readonly owner: Seat;
}

const viewOfState = (state: GameState): View => viewOf(state as CheckersPosition);

/**
 * English draughts. A move is `11-15`, or a whole jump: `22x15x8`. Captures are forced. The third
 * repetition is a draw, and so are 40 moves each without a capture or a man's move.
 */
export class CheckersGame extends StateGame {
  /** Throws a `SetUpError` for a position that cannot be read. */
  constructor({ position = USUAL_START }: CheckersOptions = {}) {
    super(parsePosition(position), viewOfState);
  }

  /** The piece on a square from 1 to 32, if any. Throws a `RangeError` for another number. */
  pieceAt(square: number): CheckersPiece | undefined {
    if (!(Number.isInteger(square) && square >= 1 && square <= SQUARES)) {
      throw new RangeError(`the squares run from 1 to 32, and ${square} is none of them`);
    }
    const { men, side, mover } = positionOf(this);
    const colour = SIDES.find((each) => has(men[each], square - 1));
    if (!colour) return undefined;
    const kind = has(men.kings, square - 1) ? "king" : "man";
    return { kind, colour, owner: colour === side ? mover : otherSeat(mover) };
  }

  /** The position now, as the constructor takes it. */
  positionText(): string {
    return describePosition(positionOf(this));
  }

  /** Calls the constructor without arguments. */
  protected override createForClone(): this {
    return newOfSameClass(this);
  }
}

/** The game that a record's options stand for. */
export function savedCheckersGame(options: GameOptions): CheckersGame {
  const position = textOption(options, "position") ?? USUAL_START;
  return startAt(CheckersGame, parsePosition(position, drawFreePliesOf(options)), viewOfState);
}
