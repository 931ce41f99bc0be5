import { alphaBetaOpponent, type Decision, type Proven, type Turn } from "@games/core";
import { moveInto } from "../lines/presentation.js";
import { lookUp } from "./book.js";
import { evaluate } from "./evaluate.js";
import type { ConnectFourGame } from "./game.js";
import { Kernel } from "./kernel.js";
import { positionOf } from "./position.js";
import { Proof, REPLY_NODES, REPLY_TABLE_MEGABYTES } from "./proof.js";

const FALLBACK_NODES = 150_000;

/** Shared to save allocating it for each move, and emptied before each, so it changes no result. */
let kernel: Kernel | undefined;

function provenBy(proof: Proof, ply: number): Proven | undefined {
  const { outcome } = proof;
  if (outcome === undefined) return undefined;
  if (outcome === "draw") return { outcome };
  // A score is 22 minus the winner's discs at the end.
  return {
    outcome,
    moves: outcome === "win" ? 22 - proof.lower - (ply >> 1) : 22 + proof.upper - ((ply + 1) >> 1),
  };
}

/** The book, then the solver, and a depth-limited search only when the solver's budget runs out. */
export function chooseBestMove(game: ConnectFourGame, turn: Turn): Decision {
  if (game.gameOver()) throw new RangeError("the game is over: there is no move to choose");
  const position = positionOf(game);
  const known = lookUp(position);
  if (known) return { move: moveInto(game, known.column), proven: { outcome: known.outcome } };

  kernel ??= new Kernel(REPLY_TABLE_MEGABYTES);
  kernel.clear();
  const proof = new Proof(
    kernel,
    position,
    kernel.stopper({ maxNodes: REPLY_NODES, shouldStop: turn.shouldStop }),
  );
  proof.settle();
  proof.refine();
  const proven = provenBy(proof, position.ply);
  const exact = proof.lower === proof.upper;
  if (proof.column !== undefined && (proof.lower >= 0 || exact)) {
    return { move: moveInto(game, proof.column), proven };
  }

  const candidates = proof.candidates.map((column) => moveInto(game, column));
  const { move, estimate } = alphaBetaOpponent({
    evaluate,
    maxNodes: FALLBACK_NODES,
    candidates,
  }).chooseMove(game, turn);
  return { move, proven, estimate };
}
