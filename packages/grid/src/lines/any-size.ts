/** The levels for a board of any size. Each takes a win, and blocks one. */
import {
  alphaBetaOpponent,
  otherSeat,
  type AnalysedMove,
  type AnalysisRequest,
  type Decision,
  type MoveContext,
  type Opponent,
  type Proven,
} from "@games/core";
import { boardOf, type LineGame } from "./line-game.js";
import { NarrowedGame } from "./narrowed-game.js";
import type { LineRules } from "./rules.js";
import { evaluate, forcedSlots } from "./threats.js";

interface Effort {
  readonly maxDepth?: number;
  /** The moves that are tried in each position, on a board that has many. */
  readonly width: number;
  readonly noise?: number;
  /** Whether it looks past its depth while the moves are forced. */
  readonly followsThreats: boolean;
}

const MEDIUM: Effort = { maxDepth: 1, width: 6, noise: 20, followsThreats: false };
const HARD: Effort = { maxDepth: 3, width: 8, noise: 3, followsThreats: true };
const BEST: Effort = { width: 10, followsThreats: true };

/**
 * The budget for one move, in lines looked at. Each position takes time for every line of the
 * board, so a larger board gets fewer positions.
 */
const LINES_A_MOVE = 25_000_000;
/** The fixed cost of a position, on top of its lines. */
const OVERHEAD_IN_LINES = 200;

/** A forced move gets only a small search, to give it a rough score. */
const FORCED_NODES = 500;

const nodesFor = (game: LineGame): number =>
  LINES_A_MOVE / (boardOf(game).shape.lines.length + OVERHEAD_IN_LINES);

/**
 * Whether a proof from the narrowed search is true of the real game. A win is proven only if none
 * of the loser's moves were left out. A draw needs that of both players.
 */
function holds({ outcome }: Proven, game: NarrowedGame): boolean {
  const mover = game.currentPlayer();
  if (outcome === "draw") return game.denied.size === 0;
  return !game.denied.has(outcome === "win" ? otherSeat(mover) : mover);
}

function search(game: LineGame, effort: Effort, maxNodes: number, context: MoveContext): Decision {
  const narrowed = new NarrowedGame(game, effort.width);
  const isForced = forcedSlots(boardOf(game)).length > 0;
  const opponent = alphaBetaOpponent<NarrowedGame>({
    ...effort,
    maxNodes: isForced ? FORCED_NODES : maxNodes,
    evaluate: (position) => evaluate(boardOf(position)),
    isQuiet: (position) => !effort.followsThreats || forcedSlots(boardOf(position)).length === 0,
  });
  const { proven, ...guess } = opponent.chooseMove(narrowed, context);
  return proven && holds(proven, narrowed) ? { ...guess, proven } : guess;
}

/** What the search makes of the position after a move, for the player who made it. */
function analyseMove(
  game: LineGame,
  move: string,
  maxNodes: number,
  context: MoveContext,
): AnalysedMove {
  const next = game.clone();
  next.executeMove(move);
  if (next.gameOver()) return { move, estimate: next.determineWinner() === 0 ? 0 : 1 };
  const { proven, estimate = 0 } = search(next, BEST, maxNodes, context);
  const forMover = { move, estimate: 0 - estimate };
  if (!proven) return forMover;
  if (proven.outcome === "draw") return { ...forMover, proven };
  if (proven.outcome === "win") return { ...forMover, proven: { ...proven, outcome: "loss" } };
  return { ...forMover, proven: { outcome: "win", moves: (proven.moves ?? 0) + 1 } };
}

/** On a large board, only the promising moves get a score. The others are listed after them. */
function analyse(game: LineGame, request: AnalysisRequest): AnalysedMove[] {
  if (request.onlyBest) return [search(game, BEST, nodesFor(game), request)];
  const promising = new NarrowedGame(game, BEST.width).legalMoves();
  const nodesEach = (2 * nodesFor(game)) / promising.length;
  const judged = promising.map((move) => analyseMove(game, move, nodesEach, request));
  judged.sort((a, b) => (b.estimate ?? 0) - (a.estimate ?? 0));
  const others = game.legalMoves().filter((move) => !promising.includes(move));
  return [...judged, ...others.map((move) => ({ move }))];
}

type Levels<G> = Readonly<Record<"medium" | "hard" | "best", Opponent<G>>>;

/** A game's own levels on its usual board, and the general ones on any other. */
export function atAnySize<G extends LineGame>(usual: LineRules, own: Levels<G>): Levels<G> {
  const isUsual = (game: G): boolean => boardOf(game).shape.rules === usual;
  const levelOf = (level: Opponent<G>, effort: Effort): Opponent<G> => ({
    ...level,
    chooseMove: (game, context) =>
      isUsual(game)
        ? level.chooseMove(game, context)
        : search(game, effort, nodesFor(game), context),
  });
  return {
    medium: levelOf(own.medium, MEDIUM),
    hard: levelOf(own.hard, HARD),
    best: {
      ...levelOf(own.best, BEST),
      analyse: (game, request) =>
        isUsual(game) ? own.best.analyse?.(game, request) : analyse(game, request),
    },
  };
}
