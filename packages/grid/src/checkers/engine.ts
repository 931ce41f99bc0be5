/** The checkers kernel, asked about a position of the game. */
import { deepen, type DeepenOptions, type Ranking } from "../search/deepen.js";
import { KernelInstance, type BudgetExports } from "../search/kernel.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import type { Move } from "./moves.js";
import type { CheckersPosition } from "./position.js";

type Board = [mine: bigint, theirs: bigint, kings: bigint, side: number];

/** The exports of `kernel/checkers/index.ts`. */
interface CheckersExports extends BudgetExports {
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
const WINDOW = 12;
const POLL_NODES = 2048;
/** 16 MiB. */
const TABLE_BITS = 19;

/** The kernel leaves a gap after every eighth square. */
const bitOf = (square = 0): number => square + (square >> 3);

function toWord(squares: number): bigint {
  let word = 0n;
  for (const byte of [3, 2, 1, 0]) word = (word << 9n) | BigInt((squares >>> (8 * byte)) & 255);
  return word;
}

function boardOf({ men, side }: CheckersPosition): Board {
  const [black, white, kings] = [toWord(men.black), toWord(men.white), toWord(men.kings)];
  return side === "black" ? [black, white, kings, 0] : [white, black, kings, 1];
}

let kernel: KernelInstance<CheckersExports> | undefined;

/**
 * Scores are in hundredths of a man, and of equal moves the first is chosen. Nothing is kept from an
 * earlier search, so the same question gets the same answer. With `avoidsRepeating`, even a second
 * visit to a position counts as a draw, which makes the side that is ahead get on with it.
 */
export function search(
  position: CheckersPosition,
  moves: readonly Move[],
  options: DeepenOptions<Move> & { readonly avoidsRepeating?: boolean },
): Ranking<Move> {
  kernel ??= new KernelInstance(KERNEL_BASE64, POLL_NODES);
  const { exports } = kernel;
  exports.resetTable(TABLE_BITS);
  exports.forgetOrdering();
  kernel.restartCount();

  const { quietPlies } = position;
  const boards: Board[] = [];
  for (
    let earlier: CheckersPosition | undefined = position;
    earlier && boards.length <= quietPlies;
    earlier = earlier.previous
  ) {
    boards.push(boardOf(earlier));
  }
  const keys = boards.map(String);
  boards.forEach((earlier, back) => {
    // The kernel takes any return to a position that it was told of for a draw.
    const wasThereTwice = keys.indexOf(String(earlier)) !== keys.lastIndexOf(String(earlier));
    const counts = back === 0 || wasThereTwice || options.avoidsRepeating;
    exports.notePosition(...(counts ? earlier : EMPTY_BOARD), back);
  });
  const board = boardOf(position);
  const scoreMove = (
    { path, captured }: Move,
    depth: number,
    alpha: number,
    beta: number,
  ): number => {
    const move = bitOf(path[0]) + 64 * bitOf(path.at(-1));
    return exports.scoreMove(...board, quietPlies, move, toWord(captured), depth, alpha, beta);
  };
  return deepen({ kernel, moves, window: WINDOW, scoreMove }, options);
}
