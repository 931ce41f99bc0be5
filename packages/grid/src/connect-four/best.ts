/** The `best` level, and the analysis behind hints and reviews. */
import {
  alphaBetaOpponent,
  type AnalysedMove,
  type AnalysisRequest,
  type Decision,
  type Proven,
  type MoveContext,
} from "@games/core";
import { lazy } from "../lazy.js";
import { moveInto } from "../lines/presentation.js";
import { lookUp } from "./book.js";
import { evaluate } from "./evaluate.js";
import type { ConnectFourGame } from "./game.js";
import { Kernel } from "./kernel.js";
import { openColumns, positionOf } from "./position.js";
import { Proof, REPLY_NODES, REPLY_TABLE_MEGABYTES } from "./proof.js";
import { knownScore } from "./scores.js";
import { narrow } from "./solver.js";

const FALLBACK_NODES = 150_000;
/** The score of a win is this number minus the winner's discs at the end. */
const SCORE_BASE = 22;

const sharedKernel = lazy(() => new Kernel(REPLY_TABLE_MEGABYTES, knownScore));

/**
 * The shared kernel, with its table emptied. Sharing it saves allocating a table for each move, and
 * emptying it means that earlier moves cannot change the result.
 */
function emptyKernel(): Kernel {
  const kernel = sharedKernel();
  kernel.clear();
  return kernel;
}

function provenByScore(score: number, ply: number): Proven {
  if (score === 0) return { outcome: "draw" };
  const discsAtEnd = SCORE_BASE - Math.abs(score);
  const moversDiscs = Math.floor(ply / 2);
  if (score > 0) return { outcome: "win", moves: discsAtEnd - moversDiscs };
  return { outcome: "loss", moves: discsAtEnd - (ply - moversDiscs) };
}

/**
 * Chooses a move from the book, or else with the solver. If the solver's budget runs out, it uses a
 * depth-limited search. With `mustProve`, the solver always finds the outcome, and the budget
 * limits only the search for the quickest win or the slowest loss.
 */
function decide(game: ConnectFourGame, context: MoveContext, mustProve: boolean): Decision {
  if (game.gameOver()) throw new RangeError("the game is over: there is no move to choose");
  const position = positionOf(game);
  const known = lookUp(position);
  if (known) return { move: moveInto(game, known.column), proven: { outcome: known.outcome } };

  const kernel = emptyKernel();
  const { shouldStop } = context;
  const share = mustProve ? 1 : (context.effort ?? 1);
  const withinBudget = kernel.stopper({ maxNodes: share * REPLY_NODES, shouldStop });
  let stopper = mustProve ? kernel.stopper({ shouldStop }) : withinBudget;
  const proof = new Proof(kernel, position, () => stopper());
  proof.settle();
  stopper = withinBudget;
  proof.refine();

  const { outcome, lower, upper, column } = proof;
  const proven = outcome && provenByScore(outcome === "loss" ? upper : lower, position.ply);
  const isGoodEnough = lower >= 0 || lower === upper;
  if (column !== undefined && isGoodEnough) return { move: moveInto(game, column), proven };
  const candidates = proof.candidates.map((candidate) => moveInto(game, candidate));
  const fallback = alphaBetaOpponent({ evaluate, maxNodes: share * FALLBACK_NODES, candidates });
  const { move, estimate } = fallback.chooseMove(game, context);
  return { move, proven, estimate };
}

export function chooseBestMove(game: ConnectFourGame, context: MoveContext): Decision {
  return decide(game, context, false);
}

/** Scores are the solver's. Only `shouldStop` or `mayGuess` can leave a move unproven. */
export function analyse(game: ConnectFourGame, request: AnalysisRequest): AnalysedMove[] {
  if (request.onlyBest) return [decide(game, request, !request.mayGuess)];
  const position = positionOf(game);
  const kernel = emptyKernel();
  const stopper = kernel.stopper({ shouldStop: request.shouldStop });
  const moves = openColumns(position).map((column): AnalysedMove => {
    const score = narrow(position, (alpha) => kernel.boundMove(position, column, alpha, stopper));
    const move = moveInto(game, column);
    return score === undefined
      ? { move }
      : { move, score, proven: provenByScore(score, position.ply) };
  });
  return moves.sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
}
