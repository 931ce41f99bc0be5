import { reasonOf } from "@games/core/text";
import { Chess, DEFAULT_POSITION } from "chess.js";
import { StateGame, stateOf } from "../state-game.js";
import { writePgn } from "./pgn.js";
import { ChessPosition } from "./position.js";
import { viewOf } from "./view.js";

/** Where a game starts. */
export interface ChessOptions {
  /** The usual start by default. Whoever is to move in it is player 1. */
  readonly fen?: string | undefined;
}

/** Each right to castle, with the king's and the rook's squares. */
const CASTLES = { K: ["e1", "h1"], Q: ["e1", "a1"], k: ["e8", "h8"], q: ["e8", "a8"] } as const;

/** chess.js checks a FEN's form, but would play on from these impossible positions. */
function checkFen(fen: string): string {
  try {
    const board = new Chess(fen.trim());
    const waiting = board.turn() === "w" ? "b" : "w";
    if (
      board
        .findPiece({ type: "k", color: waiting })
        .some((square) => board.isAttacked(square, board.turn()))
    ) {
      throw new Error("the side that is not to move is in check");
    }
    for (const [right, [king, rook]] of Object.entries(CASTLES)) {
      const color = right === right.toUpperCase() ? "w" : "b";
      const inPlace =
        board.findPiece({ type: "k", color }).includes(king) &&
        board.findPiece({ type: "r", color }).includes(rook);
      if (board.fen().split(" ")[2]?.includes(right) && !inPlace)
        throw new Error(`castling ${right} needs a king on ${king} and a rook on ${rook}`);
    }
    return board.fen();
  } catch (error) {
    throw new RangeError(`the FEN is wrong: ${reasonOf(error).replace("Invalid FEN: ", "")}`, {
      cause: error,
    });
  }
}

/**
 * Chess, by the rules of chess.js. A move is in SAN (`Nf3`) or UCI (`g1f3`). The third repetition and
 * the 50-move rule end the game without being claimed.
 */
export class ChessGame extends StateGame<ChessPosition> {
  constructor({ fen = DEFAULT_POSITION }: ChessOptions = {}) {
    super(new ChessPosition(checkFen(fen)), viewOf);
  }

  /** The position now. */
  fen(): string {
    return stateOf(this).fen;
  }

  /** The game so far, with the names of players 1 and 2. */
  pgn(players: readonly [string, string] = ["?", "?"]): string {
    return writePgn(stateOf(this), players);
  }
}
