/** The Othello kernel: guesses at the final lead, and the exact lead near the end. */
import { itemAt, type SearchLimits } from "@games/core";
import { deepen, type DeepenOptions, type Ranking } from "../search/deepen.js";
import { decodeBase64, KernelInstance, type BudgetExports } from "../search/kernel.js";
import {
  CELLS,
  emptyCells,
  listCells,
  openings,
  pass,
  place,
  sizeOf,
  type Discs,
} from "./discs.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import { weightNumbers } from "./patterns.js";
import { WEIGHTS_BASE64 } from "./weights.js";

/** The exports of `kernel/othello/index.ts`. */
interface OthelloExports extends BudgetExports {
  resetTable(bits: number): void;
  setWeight(feature: number, early: number, late: number): void;
  listFeatures(mine: bigint, theirs: bigint): number;
  featureAt(slot: number): number;
  earliness(mine: bigint, theirs: bigint): number;
  guessLead(mine: bigint, theirs: bigint, depth: number, alpha: number, beta: number): number;
  boundLead(mine: bigint, theirs: bigint, alpha: number): number;
}

/** Estimates and weights are in eighths of a disc. */
export const DISC = 8;
/** Stands for a pass where a move is a cell. */
const NO_CELL = -1;
const POLL_NODES = 2048;
// The table has `2 ** bits` buckets, where `bits` is between these two.
const SMALLEST_TABLE_BITS = 4;
const LARGEST_TABLE_BITS = 21;
/**
 * Before an exact search, the moves are ranked by one that stops this many plies short of the end.
 */
const RANKING_SHORTFALL = 11;
const DEEPEST_RANKING = 14;

/** A move with the mover's final lead after it, if both sides play perfectly. */
export interface SolvedMove {
  readonly move: number;
  readonly lead: number;
}

const toWord = (top: number, bottom: number): bigint =>
  (BigInt(bottom >>> 0) << 32n) | BigInt(top >>> 0);

function wordsOf({
  myTop,
  myBottom,
  theirTop,
  theirBottom,
}: Discs): [mine: bigint, theirs: bigint] {
  return [toWord(myTop, myBottom), toWord(theirTop, theirBottom)];
}

export const emptiesOf = (discs: Discs): number => sizeOf(emptyCells(discs));

export const after = (discs: Discs, move: number): Discs =>
  move === NO_CELL ? pass(discs) : place(discs, move);

/** None once the game is over. */
export function movesOf(discs: Discs): number[] {
  const cells = listCells(openings(discs));
  return cells.length === 0 && sizeOf(openings(pass(discs))) > 0 ? [NO_CELL] : cells;
}

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/**
 * Searches Othello positions. Nothing is kept from an earlier search, so a result can be repeated.
 */
export class Engine {
  readonly #kernel = new KernelInstance<OthelloExports>(KERNEL_BASE64, POLL_NODES);

  /** `weights` has an early and a late one for each of `weightNumbers`. */
  constructor(weights = new Int8Array(decodeBase64(WEIGHTS_BASE64).buffer)) {
    weightNumbers().forEach((number, feature) => {
      const early = itemAt(weights, 2 * number);
      const late = itemAt(weights, 2 * number + 1);
      this.#kernel.exports.setWeight(feature, early, late);
    });
  }

  /** How many positions the latest search visited. */
  get nodes(): number {
    return this.#kernel.nodes;
  }

  /** What the evaluation sees, for fitting its weights. */
  describe(discs: Discs): { features: number[]; earliness: number } {
    const { exports } = this.#kernel;
    const words = wordsOf(discs);
    const features = Array.from({ length: exports.listFeatures(...words) }, (_, slot) =>
      exports.featureAt(slot),
    );
    return { features, earliness: exports.earliness(...words) };
  }

  /** Scores are in eighths of a disc. Of equal moves, the first is chosen. */
  search(discs: Discs, moves: readonly number[], options: DeepenOptions<number>): Ranking<number> {
    const { maxNodes = Infinity, maxDepth = CELLS } = options;
    // The table is emptied for each search, so one that is larger than needed only wastes time.
    this.#reset(Math.min(Math.log2(maxNodes) - 4, maxDepth + 4));
    return this.#rank(discs, moves, options);
  }

  /**
   * The best move, or with `scoresAll` every move, the best first. The game must not be over.
   * Undefined if it is stopped.
   */
  solve(
    discs: Discs,
    limits: SearchLimits & { scoresAll?: boolean } = {},
  ): [SolvedMove, ...SolvedMove[]] | undefined {
    const empties = emptiesOf(discs);
    this.#reset(empties - 1);
    const shouldStop = this.#kernel.stopper(limits);
    // A good first move and a near guess at its lead save most of the work.
    const ranking = this.#rank(discs, movesOf(discs), {
      maxDepth: within(empties - RANKING_SHORTFALL, 1, DEEPEST_RANKING),
      shouldStop,
    });
    const solved: SolvedMove[] = [];
    for (const { move, score } of ranking) {
      const toBeat = limits.scoresAll ? undefined : solved.at(-1)?.lead;
      const lead = this.#leadAfter(after(discs, move), score / DISC, toBeat, shouldStop);
      if (lead === undefined) return undefined;
      if (toBeat === undefined || lead > toBeat) solved.push({ move, lead });
    }
    const [best, ...rest] = solved.sort((a, b) => b.lead - a.lead);
    return best && (limits.scoresAll ? [best, ...rest] : [best]);
  }

  #reset(tableBits: number): void {
    this.#kernel.exports.resetTable(
      within(Math.round(tableBits), SMALLEST_TABLE_BITS, LARGEST_TABLE_BITS),
    );
    this.#kernel.restartCount();
  }

  #rank(discs: Discs, moves: readonly number[], options: DeepenOptions<number>): Ranking<number> {
    const kernel = this.#kernel;
    const scoreMove = (move: number, depth: number, alpha: number, beta: number): number => {
      const [mine, theirs] = wordsOf(after(discs, move));
      return -kernel.exports.guessLead(mine, theirs, depth - 1, -beta, -alpha);
    };
    const maxDepth = Math.min(options.maxDepth ?? CELLS, emptiesOf(discs));
    return deepen({ kernel, moves, window: 2 * DISC, scoreMove }, { ...options, maxDepth });
  }

  /**
   * The final lead of the side that has just moved. It starts from `guess`, and asks "is the lead
   * above this?" until it is exact. A result of `toBeat` or less is only an upper bound.
   */
  #leadAfter(
    next: Discs,
    guess: number,
    toBeat: number | undefined,
    shouldStop: () => boolean,
  ): number | undefined {
    const [mine, theirs] = wordsOf(next);
    let lower = -CELLS;
    let upper = CELLS;
    // A final lead is always even.
    let aim = toBeat === undefined ? 2 * Math.round(guess / 2) : toBeat + 2;
    while (upper > Math.max(lower, toBeat ?? lower)) {
      const alpha = -within(aim, lower + 2, upper);
      const reply = this.#kernel.run(shouldStop, (exports) =>
        exports.boundLead(mine, theirs, alpha),
      );
      if (reply === undefined) return undefined;
      aim = 0 - reply; // `-reply` would turn a draw into -0
      if (reply <= alpha) lower = aim;
      else upper = aim;
    }
    return upper;
  }
}
