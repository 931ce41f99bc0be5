import type { GameOptions } from "@games/core";
import { DEFAULT_POSITION } from "chess.js";
import { drawFreePliesOf } from "../draw-free.js";
import { textOption } from "../squares.js";
import { startAt, StateGame, stateOf } from "../state-game.js";
import { checkFen, checkSavedFen } from "./fen.js";
import { writePgn } from "./pgn.js";
import { ChessPosition } from "./position.js";
import { viewOf } from "./view.js";

/** Where a game starts. */
export interface ChessOptions {
  /** The usual start by default. Whoever is to move in it is player 1. */
  readonly fen?: string | undefined;
}

/**
 * Chess, by the rules of chess.js. A move is in SAN (`Nf3`) or by its squares (`g1f3`, `g1-f3`). The third repetition and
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

/** The game that a record's options stand for, which may start where a new one may not. */
export function savedChessGame(options: GameOptions): ChessGame {
  const fen = checkSavedFen(textOption(options, "fen") ?? DEFAULT_POSITION);
  const start = new ChessPosition(fen, 1, undefined, undefined, drawFreePliesOf(options));
  return startAt(new ChessGame(), start);
}
