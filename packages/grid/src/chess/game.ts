import {
  otherSeat,
  StateGame,
  type GameOptions,
  type GameState,
  type Seat,
  type View,
} from "@games/core";
import { quote } from "@games/core/text";
import { DEFAULT_POSITION, SQUARES } from "chess.js";
import { drawFreePliesOf } from "../draw-free.js";
import { newOfSameClass, startAt } from "../instances.js";
import { textOption } from "../squares.js";
import { checkFen, checkSavedFen } from "./fen.js";
import { writePgn } from "./pgn.js";
import { ChessPosition, positionOf } from "./position.js";
import { COLOURS, KINDS, viewOf } from "./view.js";

/** Where a game starts. */
export interface ChessOptions {
  /** The position to start from, or the usual start by default. Its side to move is player 1. */
  readonly fen?: string | undefined;
}

/** A piece on the board. */
export interface ChessPiece {
  /** What it is. */
  readonly kind: "king" | "queen" | "rook" | "bishop" | "knight" | "pawn";
  /** Its side. */
  readonly colour: "white" | "black";
  /** The player who has that colour. */
  readonly owner: Seat;
}

const viewOfState = (state: GameState): View => viewOf(state as ChessPosition);

/**
 * Chess, by the rules of chess.js. A move is in SAN (`Nf3`) or by its squares (`g1f3`, `g1-f3`).
 * The third repetition and the 50-move rule end the game without being claimed.
 */
export class ChessGame extends StateGame {
  /** Throws a `SetUpError` for a FEN that is wrong, or of an impossible position. */
  constructor({ fen = DEFAULT_POSITION }: ChessOptions = {}) {
    super(new ChessPosition(checkFen(fen)), viewOfState);
  }

  /**
   * The piece on a square such as `e4`, if any. Throws a `RangeError` if there is no such square.
   */
  pieceAt(square: string): ChessPiece | undefined {
    const known = SQUARES.find((each) => each === square);
    if (!known) {
      throw new RangeError(`the squares run from a1 to h8, and ${quote(square)} is none of them`);
    }
    const { board, mover } = positionOf(this);
    const piece = board.get(known);
    if (!piece) return undefined;
    const owner = piece.color === board.turn() ? mover : otherSeat(mover);
    return { kind: KINDS[piece.type], colour: COLOURS[piece.color], owner };
  }

  /** The position now. */
  fen(): string {
    return positionOf(this).fen;
  }

  /** The game so far, with the names of players 1 and 2. */
  pgn(players: readonly [string, string] = ["?", "?"]): string {
    return writePgn(positionOf(this), players);
  }

  /** Calls the constructor without arguments. */
  protected override createForClone(): this {
    return newOfSameClass(this);
  }
}

/**
 * The game for a record's options. It accepts some start positions that the constructor refuses.
 */
export function savedChessGame(options: GameOptions): ChessGame {
  const fen = checkSavedFen(textOption(options, "fen") ?? DEFAULT_POSITION);
  const start = new ChessPosition(fen, 1, undefined, undefined, drawFreePliesOf(options));
  return startAt(ChessGame, start, viewOfState);
}
