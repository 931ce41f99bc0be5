/** The engine behind the stronger levels, hints and reviews. */
import type { AnalysedMove, AnalysisRequest, Opponent } from "@games/core";
import { Chess } from "chess.js";
import { lazy } from "../lazy.js";
import { pliesToEnd, prospectsOf, type Ranking, type ScoredMove } from "../search/deepen.js";
import { bookMove, bookPliesAt } from "./book.js";
import { Engine, type EngineOptions } from "./engine.js";
import { fieldsOf } from "./fen.js";
import type { ChessGame } from "./game.js";
import { positionOf, type ChessPosition } from "./position.js";
import { HIGHEST_ELO, strengthAt } from "./strength.js";

/** In hundredths of a pawn. */
const CLEAR_LEAD = 150;
/** Scoring all moves gets this many times the budget, since each move needs its own search. */
const ALL_MOVES_EFFORT = 2;
const LONGEST_MATE_TOLD = 9;
/** A forced move gets only a small search, to give it a rough score. */
const FORCED_NODES = 2000;

const sharedEngine = lazy(() => new Engine());

/**
 * The engine is told the moves since the last capture or pawn's move, so that it sees repetitions.
 */
function search(position: ChessPosition, options: EngineOptions): Ranking<string> {
  const engine = sharedEngine();
  const { quietPlies } = fieldsOf(position.fen);
  const recent = quietPlies === 0 ? [] : position.line.slice(-quietPlies);
  engine.setUp(recent[0]?.before ?? position.fen);
  for (const { lan } of recent) engine.play(lan);
  return engine.search({ ...options, candidates: position.over ? [] : undefined });
}

function inSan(position: ChessPosition, line: readonly string[]): string[] {
  const board = new Chess(position.fen, { skipValidation: true });
  return line.map(
    (move) =>
      board.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move.slice(4) }).san,
  );
}

function analysed(
  position: ChessPosition,
  { move, score, replies, isUnsearched }: ScoredMove<string>,
): AnalysedMove {
  const plies = pliesToEnd(score) ?? Infinity;
  const line = inSan(position, [move, ...replies]);
  const showsMate = score > 0 && plies > 1 && plies <= LONGEST_MATE_TOLD && line.length === plies;
  return {
    move: line[0] ?? move,
    ...(!isUnsearched && prospectsOf(score, CLEAR_LEAD)),
    reason: showsMate ? `It mates: ${line.join(" ")}.` : undefined,
    replies: line.slice(1),
  };
}

export function ratedOpponent(elo: number): Opponent<ChessGame> {
  const { maxNodes, misjudgement } = strengthAt(elo);
  const bookPlies = bookPliesAt(elo);
  return {
    chooseMove(game, { random, shouldStop }) {
      const position = positionOf(game);
      const known = bookMove(position, bookPlies, random);
      if (known !== undefined) return { move: known };
      const budget = position.moves.length === 1 ? Math.min(maxNodes, FORCED_NODES) : maxNodes;
      const [best] = search(position, { maxNodes: budget, misjudgement, random, shouldStop });
      const { move, proven, estimate } = analysed(position, { ...best, replies: [] });
      return { move, proven, estimate };
    },
  };
}

/** Scores are in hundredths of a pawn. */
export function analyse(
  game: ChessGame,
  { onlyBest, random, shouldStop, effort = 1 }: AnalysisRequest,
): AnalysedMove[] {
  const position = positionOf(game);
  const maxNodes = effort * strengthAt(HIGHEST_ELO).maxNodes * (onlyBest ? 1 : ALL_MOVES_EFFORT);
  const ranking = search(position, { maxNodes, random, shouldStop, scoresAll: !onlyBest });
  return (onlyBest ? ranking.slice(0, 1) : ranking).map((move) => analysed(position, move));
}
