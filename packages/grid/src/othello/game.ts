import { SetUpError, StateGame, type GameOptions, type Seat } from "@games/core";
import { quote } from "@games/core/text";
import { newOfSameClass } from "../instances.js";
import { textOption } from "../squares.js";
import { describePosition, parsePosition } from "./position-text.js";
import { CELL_NAMES, OthelloPosition, positionOf } from "./position.js";
import { viewOf } from "./view.js";

/** Where a game starts. */
export interface OthelloOptions {
  /** 64 of `X` (black), `O` and `-`, row by row from a1; a space; and who moves, `X` or `O`. */
  readonly position?: string | undefined;
}

/** A disc on the board. */
export interface OthelloPiece {
  /** The side that is up. */
  readonly colour: "black" | "white";
  /** The player who has that colour. */
  readonly owner: Seat;
}

function startOf(text: string | undefined): OthelloPosition {
  if (text === undefined) return new OthelloPosition();
  const start = parsePosition(text);
  if (typeof start === "string") throw new SetUpError("bad-position", start);
  return start;
}

/**
 * Othello. A move is a cell such as `d3`, or `pass` when there is no other. Whoever moves first is
 * player 1, which from the usual start is Black.
 */
export class OthelloGame extends StateGame {
  /** Throws a `SetUpError` for a position that cannot be read. */
  constructor({ position }: OthelloOptions = {}) {
    super(startOf(position), (state) => viewOf(state as OthelloPosition));
  }

  /** The disc on a cell such as `d4`, if any. Throws a `RangeError` if there is no such cell. */
  pieceAt(cell: string): OthelloPiece | undefined {
    if (!CELL_NAMES.includes(cell)) {
      throw new RangeError(`the cells run from a1 to h8, and ${quote(cell)} is none of them`);
    }
    const position = positionOf(this);
    const owner = position.ownerOf(CELL_NAMES.indexOf(cell));
    if (owner === 0) return undefined;
    return { colour: owner === position.blackSeat ? "black" : "white", owner };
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
export function savedOthelloGame(options: GameOptions = {}): OthelloGame {
  return new OthelloGame({ position: textOption(options, "position") });
}
