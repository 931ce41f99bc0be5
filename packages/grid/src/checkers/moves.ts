/**
 * English draughts on 32-bit sets of squares. Bit 0 is square 1, in the top row, where Black
 * starts.
 */
import { itemAt, range } from "@games/core";
import { bitsOf } from "../bits.js";

/** The number of dark squares, four in each row. Only those are played on. */
export const SQUARES = 32;
export const NO_SQUARE = -1;

export interface Men {
  readonly black: number;
  readonly white: number;
  readonly kings: number;
}

export interface Move {
  /** The squares that the piece stands on, in order, counted from 0. */
  readonly path: readonly number[];
  readonly captured: number;
}

export const fromOf = ({ path }: Move): number => itemAt(path, 0);
export const toOf = ({ path }: Move): number => itemAt(path, path.length - 1);

export const rowOf = (square: number): number => square >> 2;

export function columnOf(square: number): number {
  const firstDarkColumn = rowOf(square) % 2 === 0 ? 1 : 0;
  return firstDarkColumn + 2 * (square % 4);
}

/** NO_SQUARE for a light square, and off the board. */
export function squareAt(row: number, column: number): number {
  const isOnBoard = row >= 0 && row < 8 && column >= 0 && column < 8;
  const isDark = (row + column) % 2 === 1;
  return isOnBoard && isDark ? 4 * row + (column >> 1) : NO_SQUARE;
}

export const has = (set: number, square: number): boolean => ((set >>> square) & 1) === 1;

/** For each square: the next one in each direction, and the one beyond it. */
function reachOf(downs: readonly number[]): { near: number; far: number }[][] {
  return range(SQUARES).map((square) => {
    const ahead = (down: number, right: number): number =>
      squareAt(rowOf(square) + down, columnOf(square) + right);
    return downs
      .flatMap((down) =>
        [-1, 1].map((right) => ({ near: ahead(down, right), far: ahead(2 * down, 2 * right) })),
      )
      .filter(({ near }) => near !== NO_SQUARE);
  });
}

const REACH = { black: reachOf([1]), white: reachOf([-1]), king: reachOf([1, -1]) };

/**
 * A man that reaches the far row has nowhere forward to go, so its move ends there, as the rules
 * say.
 */
export function movesOf({ black, white, kings }: Men, side: "black" | "white"): Move[] {
  const own = side === "black" ? black : white;
  const enemy = side === "black" ? white : black;
  const steps: Move[] = [];
  const jumps: Move[] = [];

  function jumpOn(
    reach: typeof REACH.king,
    at: number,
    path: number[],
    captured: number,
    occupied: number,
  ): void {
    let ended = true;
    for (const { near, far } of itemAt(reach, at)) {
      if (far === NO_SQUARE || !has(enemy & ~captured, near) || has(occupied, far)) continue;
      ended = false;
      jumpOn(reach, far, [...path, far], captured | (1 << near), occupied);
    }
    if (ended && captured !== 0) jumps.push({ path, captured });
  }

  for (const from of bitsOf(own)) {
    const reach = has(kings, from) ? REACH.king : REACH[side];
    jumpOn(reach, from, [from], 0, (black | white) & ~(1 << from));
    if (jumps.length > 0) continue;
    for (const { near } of itemAt(reach, from)) {
      if (!has(black | white, near)) steps.push({ path: [from, near], captured: 0 });
    }
  }
  return jumps.length > 0 ? jumps : steps;
}

/**
 * The name of each step, by its two squares. A search needs so many that they are made only once.
 */
const STEP_NAMES = range(SQUARES).map((from) =>
  range(SQUARES).map((to) => `${from + 1}-${to + 1}`),
);

export function nameOf(move: Move): string {
  if (move.captured === 0) return itemAt(itemAt(STEP_NAMES, fromOf(move)), toOf(move));
  return move.path.map((square) => square + 1).join("x");
}
