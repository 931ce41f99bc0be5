/** Alpha-beta with iterative deepening, through `PlayableGame` alone. */
import type { PlayableGame, Seat } from "../game.js";
import {
  shuffledMoves,
  type Decision,
  type Opponent,
  type Proven,
  type MoveContext,
} from "./opponent.js";

/** The knowledge and the strength of an alpha-beta opponent. */
export interface AlphaBetaOptions<G extends PlayableGame> {
  /** How good an unfinished position is for the player to move, within ±1,000,000; 100 is a clear lead. */
  readonly evaluate: (game: G) => number;
  /** Positions to visit for each move. */
  readonly maxNodes: number;
  /** Moves to look ahead at most. */
  readonly maxDepth?: number;
  /** For variety: a move may be chosen over one that evaluates up to this much better. */
  readonly noise?: number;
  /** False for a position too lively to evaluate, such as one with a capture pending. */
  readonly isQuiet?: (game: G) => boolean;
  /** The moves to consider at the root, when not all of them. */
  readonly candidates?: readonly string[];
}

const WIN = 1e9;
const DECIDED = WIN / 2;
const CLEAR_LEAD = 100;
const DEEPEST = 200;
const POLL_MASK = 255;

class Search<G extends PlayableGame> {
  stopped = false;
  /** Whether any line was cut short by the depth. If none was, the result is exact. */
  guessed = false;
  #nodes = 0;
  /** How often each move refuted another, which is the order to try them in. */
  readonly #refutations = [new Map<string, number>(), new Map<string, number>()] as const;
  /** Moves made by each seat in the current line. */
  readonly #made: [number, number, number] = [0, 0, 0];

  constructor(
    private readonly game: G,
    private readonly options: AlphaBetaOptions<G>,
    private readonly context: MoveContext,
  ) {}

  /** The score of a move for the player who makes it. */
  scoreMove(move: string, depth: number, alpha: number, beta: number): number {
    const { game } = this;
    if (++this.#nodes > this.options.maxNodes) this.stopped = true;
    if ((this.#nodes & POLL_MASK) === 1 && this.context.shouldStop?.()) this.stopped = true;
    if (this.stopped) return 0;

    const mover = game.currentPlayer();
    game.executeMove(move);
    this.#made[mover]++;
    let score: number;
    if (game.gameOver()) score = this.#result(mover);
    else if (game.currentPlayer() === mover) score = this.#scorePosition(depth - 1, alpha, beta);
    else score = -this.#scorePosition(depth - 1, -beta, -alpha);
    this.#made[mover]--;
    game.undoMove();
    return score;
  }

  #result(seat: Seat): number {
    const winner = this.game.determineWinner();
    if (winner === 0) return 0;
    return (winner === seat ? 1 : -1) * (WIN - this.#made[winner]);
  }

  #scorePosition(depth: number, alpha: number, beta: number): number {
    const { game, options } = this;
    if (depth <= 0 && (depth < -DEEPEST || (options.isQuiet?.(game) ?? true))) {
      this.guessed = true;
      return options.evaluate(game);
    }
    const refutations = this.#refutations[game.currentPlayer() === 1 ? 0 : 1];
    const moves = game
      .legalMoves()
      .toSorted((a, b) => (refutations.get(b) ?? 0) - (refutations.get(a) ?? 0));
    let best = -Infinity;
    for (const move of moves) {
      best = Math.max(best, this.scoreMove(move, depth, Math.max(alpha, best), beta));
      if (this.stopped) break;
      if (best >= beta) {
        refutations.set(move, (refutations.get(move) ?? 0) + 1 + depth * depth);
        break;
      }
    }
    return best;
  }
}

function proofOf(score: number, guessed: boolean): Proven | undefined {
  if (Math.abs(score) > DECIDED) {
    return { outcome: score > 0 ? "win" : "loss", moves: WIN - Math.abs(score) };
  }
  return guessed ? undefined : { outcome: "draw" };
}

function decide<G extends PlayableGame>(
  game: G,
  options: AlphaBetaOptions<G>,
  context: MoveContext,
): Decision {
  const { maxDepth = DEEPEST, noise = 0, candidates } = options;
  const legal = shuffledMoves(game, context.random);
  const moves = legal
    .filter((move) => candidates?.includes(move) ?? true)
    .map((move) => ({ move, bonus: noise * context.random.float() }));
  const search = new Search(game, options, context);
  let decision: Decision = { move: moves[0]?.move ?? legal[0] };

  for (let depth = 1; depth <= maxDepth && decision.proven === undefined; depth++) {
    search.guessed = false;
    let best = { at: 0, score: -Infinity, appeal: -Infinity };
    for (const [at, { move, bonus }] of moves.entries()) {
      const alpha = Math.abs(best.appeal) > DECIDED ? best.appeal : best.appeal - bonus;
      const score = search.scoreMove(move, depth, alpha, Infinity);
      // The last depth's best move goes first, so even an unfinished depth can only improve on it.
      if (search.stopped) return decision;
      if (score <= alpha) continue;
      best = { at, score, appeal: Math.abs(score) > DECIDED ? score : score + bonus };
      decision = { move, estimate: score / (Math.abs(score) + CLEAR_LEAD) };
    }
    moves.unshift(...moves.splice(best.at, 1));
    const proven = proofOf(best.score, search.guessed);
    if (proven) decision = { ...decision, proven };
  }
  return decision;
}

/** Looks ahead as far as its budget lets it. For games without hidden information. */
export function alphaBetaOpponent<G extends PlayableGame>(
  options: AlphaBetaOptions<G>,
): Opponent<G> {
  return { chooseMove: (game, context) => decide(game.clone(), options, context) };
}
