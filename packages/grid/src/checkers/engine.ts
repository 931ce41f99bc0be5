/** Searches a checkers position with the kernel, which is the WebAssembly part of the engine. */
import { deepen, type DeepenOptions, type Ranking } from "../search/deepen.js";
import { decodeBase64, KernelInstance, type BudgetExports } from "../search/kernel.js";
import { setWeights, type WeightExports, type Weights } from "../search/weights.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import { fromOf, toOf, type Move } from "./moves.js";
import { QUIET_PLIES_TO_DRAW, type CheckersPosition } from "./position.js";
import { WEIGHTS_BASE64 } from "./weights.js";

export type Board = [mine: bigint, theirs: bigint, kings: bigint, side: number];

/** The exports of `kernel/checkers/index.ts`. */
interface CheckersExports extends BudgetExports, WeightExports {
  resetTable(bits: number): void;
  forgetOrdering(): void;
  notePosition(...args: [...Board, back: number]): void;
  scoreMove(
    ...args: [
      ...Board,
      quietPlies: number,
      move: number,
      captured: bigint,
      depth: number,
      alpha: number,
      beta: number,
    ]
  ): number;
}

const EMPTY_BOARD: Board = [0n, 0n, 0n, 0];
/** How much a score usually changes from one depth to the next. */
const WINDOW = 12;
const POLL_NODES = 512;
const SMALLEST_TABLE_BITS = 8;
/** 16 MiB. */
const LARGEST_TABLE_BITS = 19;

/** The kernel leaves a gap after every eighth square. */
const bitOf = (square: number): number => square + (square >> 3);

function toWord(squares: number): bigint {
  let word = 0n;
  for (const byte of [3, 2, 1, 0]) word = (word << 9n) | BigInt((squares >>> (8 * byte)) & 255);
  return word;
}

export function boardOf({ men, side }: CheckersPosition): Board {
  const [black, white, kings] = [toWord(men.black), toWord(men.white), toWord(men.kings)];
  return side === "black" ? [black, white, kings, 0] : [white, black, kings, 1];
}

/**
 * The plies without a capture or a man's move, kept below the draw limit. A game from a file may
 * have gone past that limit, and the kernel has no room for more.
 */
function quietPliesOf({ quietPlies }: CheckersPosition): number {
  return Math.min(quietPlies, QUIET_PLIES_TO_DRAW - 1);
}

export interface EngineOptions extends DeepenOptions<Move> {
  /** If true, even a second visit to a position counts as a draw, so the leader makes progress. */
  readonly avoidsRepeating?: boolean;
}

export class Engine {
  readonly #kernel = new KernelInstance<CheckersExports>(KERNEL_BASE64, POLL_NODES);

  constructor(weights: Weights = new Int8Array(decodeBase64(WEIGHTS_BASE64).buffer)) {
    setWeights(this.#kernel.exports, weights);
  }

  /**
   * Scores are in hundredths of a man, and of equal moves the first is chosen. Nothing is kept from
   * an earlier search, so the same question gets the same answer.
   */
  search(
    position: CheckersPosition,
    moves: readonly Move[],
    options: EngineOptions,
  ): Ranking<Move> {
    const kernel = this.#kernel;
    const { exports } = kernel;
    const neededBits = Math.ceil(Math.log2(options.maxNodes ?? Infinity)) - 2;
    exports.resetTable(Math.max(SMALLEST_TABLE_BITS, Math.min(LARGEST_TABLE_BITS, neededBits)));
    exports.forgetOrdering();
    kernel.restartCount();
    this.#noteGame(position, options);

    const board = boardOf(position);
    const quietPlies = quietPliesOf(position);
    const scoreMove = (move: Move, depth: number, alpha: number, beta: number): number => {
      const code = bitOf(fromOf(move)) + 64 * bitOf(toOf(move));
      const captured = toWord(move.captured);
      return exports.scoreMove(...board, quietPlies, code, captured, depth, alpha, beta);
    };
    return deepen({ kernel, moves, window: WINDOW, scoreMove }, options);
  }

  /**
   * Tells the kernel the game's earlier positions. It scores any return to one of them as a draw.
   */
  #noteGame(position: CheckersPosition, { avoidsRepeating }: EngineOptions): void {
    const boards: Board[] = [];
    let earlier: CheckersPosition | undefined = position;
    while (earlier && boards.length <= quietPliesOf(position)) {
      boards.push(boardOf(earlier));
      earlier = earlier.previous;
    }
    const keys = avoidsRepeating ? [] : boards.map(String);
    const wasThereTwice = (board: Board): boolean =>
      keys.indexOf(String(board)) !== keys.lastIndexOf(String(board));
    boards.forEach((board, back) => {
      const counts = back === 0 || avoidsRepeating === true || wasThereTwice(board);
      this.#kernel.exports.notePosition(...(counts ? board : EMPTY_BOARD), back);
    });
  }
}
