/** The engine for a program that speaks UCI. */
import { InvalidMoveError, type Random, type SearchLimits } from "@games/core";
import { lazy } from "../lazy.js";
import { pliesToEnd } from "../search/deepen.js";
import { Engine } from "./engine.js";
import { ChessGame } from "./game.js";
import { strengthAt } from "./strength.js";

/** What a search has found so far. Moves are as UCI writes them: `e7e8q`. */
export interface ChessReport {
  /** The plies that it has looked ahead. */
  readonly depth: number;
  /** The positions that it has visited. */
  readonly nodes: number;
  /** The best move, and the play that is expected after it. */
  readonly line: readonly string[];
  /** The score for the mover, in hundredths of a pawn. Ignore it if there is a `mate`. */
  readonly score: number;
  /** The moves to a forced mate, below 0 if the mover is the one who is mated. */
  readonly mate: number | undefined;
}

/** A position, and how to search it. Without any limit, the search runs for a very long time. */
export interface ChessSearch extends SearchLimits {
  /** The usual start by default. */
  readonly fen?: string | undefined;
  /** Moves to play from the FEN first. They may go on past a draw by repetition or by 50 moves. */
  readonly moves?: readonly string[] | undefined;
  /** The moves to consider, when not all of them. */
  readonly candidates?: readonly string[] | undefined;
  /** The most plies to look ahead. */
  readonly maxDepth?: number | undefined;
  /** Plays at this rating, and not at full strength. */
  readonly elo?: number | undefined;
  /** Breaks ties, and makes a rating's errors differ from game to game. */
  readonly random?: Random | undefined;
  /** Called after each finished depth. Return true to stop the search. */
  readonly onDepth?: ((report: ChessReport) => boolean | undefined) | undefined;
}

/**
 * A separate engine from the levels' one, since `onDepth` may ask a level for a move during a
 * search.
 */
const ownEngine = lazy(() => new Engine());

/** The best move, or undefined if there is none. Throws for a bad FEN or an illegal move. */
export function searchChess(search: ChessSearch): string | undefined {
  const { fen, moves = [], elo, maxNodes = Infinity, onDepth } = search;
  const engine = ownEngine();
  engine.setUp(new ChessGame({ fen }).fen());
  moves.forEach((move, at) => {
    if (!engine.play(move)) throw new InvalidMoveError(move, at + 1, "it is not legal there");
  });
  const legal = engine.legalMoves();
  const candidates = legal.filter((move) => search.candidates?.includes(move) ?? true);
  if (candidates.length === 0) return undefined;

  const strength = elo === undefined ? undefined : strengthAt(elo);
  const [best] = engine.search({
    ...search,
    candidates,
    maxNodes: Math.min(maxNodes, strength?.maxNodes ?? Infinity),
    misjudgement: strength?.misjudgement,
    onDepth(depth, { move, replies, score }) {
      const plies = pliesToEnd(score);
      const mate = plies === undefined ? undefined : Math.sign(score) * Math.ceil(plies / 2);
      return onDepth?.({ depth, nodes: engine.nodes, line: [move, ...replies], score, mate });
    },
  });
  return best.move;
}
