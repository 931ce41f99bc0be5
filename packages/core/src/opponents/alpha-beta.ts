/**
 * An alpha-beta search that goes one move deeper in each round (iterative deepening). It uses only
 * the methods of `PlayableGame`, so it works for any game.
 */
import type { PlayableGame, Seat } from "../game.js";
import { refuseNaN } from "../limits.js";
import {
  shuffledMoves,
  type Decision,
  type Opponent,
  type Proven,
  type MoveContext,
} from "./opponent.js";

/** How an alpha-beta opponent scores positions, and how much it searches. */
export interface AlphaBetaOptions<G extends PlayableGame> {
  /**
   * How good an unfinished position is for the player to move, within ±1,000,000; 100 is a clear
   * lead.
   */
  readonly evaluate: (game: G) => number;
  /** Positions to visit for each move. */
  readonly maxNodes: number;
  /** Moves to look ahead at most. */
  readonly maxDepth?: number;
  /** For variety: a move may be chosen over one that evaluates up to this much better. */
  readonly noise?: number;
  /**
   * Returns false for a position that `evaluate` would misjudge, such as one where a capture is
   * about to happen. The search then looks further.
   */
  readonly isQuiet?: (game: G) => boolean;
  /**
   * If given, the first move is chosen only among these. If some legal moves are left out, only a
   * win can be reported as proven.
   */
  readonly candidates?: readonly string[];
}

/** The score of a win is this number minus the winner's moves, so a quicker win scores higher. */
const WIN = 1e9;
/** No evaluation comes near this, so a score beyond it is a win or a loss. */
const DECIDED = WIN / 2;
const CLEAR_LEAD = 100;
const DEEPEST = 200;
const NODES_A_POLL = 256;

/**
 * Keeps an evaluation far below the score of a win, so that even Infinity is not read as a proof.
 */
function withinGuesses(score: number): number {
  return Number.isNaN(score) ? 0 : Math.max(-DECIDED / 2, Math.min(DECIDED / 2, score));
}

const isDecided = (score: number): boolean => Math.abs(score) > DECIDED;

class Search<G extends PlayableGame> {
  stopped = false;
  /** Whether any line was cut short by the depth. If none was, the result is exact. */
  guessed = false;
  #nodes = 0;
  /**
   * For each player, how well each move has cut the search short so far. The best are tried first.
   */
  readonly #refutations = [new Map<string, number>(), new Map<string, number>()] as const;
  /** Moves made by each seat in the current line. */
  readonly #made: Record<Seat, number> = { 1: 0, 2: 0 };

  constructor(
    private readonly game: G,
    private readonly options: AlphaBetaOptions<G>,
    private readonly context: MoveContext,
  ) {}

  /** The score of a move for the player who makes it. */
  scoreMove(move: string, depth: number, alpha: number, beta: number): number {
    const { game } = this;
    this.#nodes++;
    if (this.#nodes > this.options.maxNodes) this.stopped = true;
    if (this.#nodes % NODES_A_POLL === 1 && this.context.shouldStop?.()) this.stopped = true;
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

  /**
   * Whether to search on past the depth limit. It does so while `isQuiet` says false, for at most
   * `DEEPEST` more moves.
   */
  #isLively(depth: number): boolean {
    const { game, options } = this;
    return depth >= -DEEPEST && !(options.isQuiet?.(game) ?? true);
  }

  #scorePosition(depth: number, alpha: number, beta: number): number {
    const { game, options } = this;
    if (depth <= 0 && !this.#isLively(depth)) {
      this.guessed = true;
      return withinGuesses(options.evaluate(game));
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
  if (isDecided(score)) {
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
  const allowed = legal.filter((move) => candidates?.includes(move) ?? true);
  const moves = allowed.map((move) => ({ move, bonus: noise * context.random.float() }));
  const search = new Search(game, options, context);
  let decision: Decision = { move: allowed[0] ?? legal[0] };

  for (let depth = 1; depth <= maxDepth; depth++) {
    search.guessed = false;
    let best = { at: 0, score: -Infinity, withBonus: -Infinity };
    for (const [at, { move, bonus }] of moves.entries()) {
      // The random bonus does not count for a proven win or loss. So it can never hide a win, or
      // make a losing move look better.
      const toBeat = isDecided(best.withBonus) ? best.withBonus : best.withBonus - bonus;
      const score = search.scoreMove(move, depth, toBeat, Infinity);
      // The best move of the last depth is searched first. So if this depth stops early, `decision`
      // is still that move, or one that has been shown to be better.
      if (search.stopped) return decision;
      if (score <= toBeat) continue;
      best = { at, score, withBonus: isDecided(score) ? score : score + bonus };
      decision = { move, estimate: score / (Math.abs(score) + CLEAR_LEAD) };
    }
    moves.unshift(...moves.splice(best.at, 1));

    const proven = proofOf(best.score, search.guessed);
    if (!proven) continue;
    // A move that was left out might do better than a draw or a loss.
    const holdsForPosition = proven.outcome === "win" || allowed.length === legal.length;
    return holdsForPosition ? { ...decision, proven } : decision;
  }
  return decision;
}

/** Looks ahead as far as its budget lets it. For games without hidden information. */
export function alphaBetaOpponent<G extends PlayableGame>(
  options: AlphaBetaOptions<G>,
): Opponent<G> {
  refuseNaN({ maxNodes: options.maxNodes, maxDepth: options.maxDepth, noise: options.noise });
  return { chooseMove: (game, context) => decide(game.clone(), options, context) };
}
