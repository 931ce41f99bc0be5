/** English draughts on 32-bit sets of squares. Bit 0 is square 1, in the top row, where Black starts. */
import { range } from "../squares.js";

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

export const rowOf = (square: number): number => square >> 2;
export const columnOf = (square: number): number => 2 * (square & 3) + 1 - (rowOf(square) & 1);

/** -1 for a light square, and off the board. */
export function squareAt(row: number, column: number): number {
  return row >= 0 && row < 8 && column >= 0 && column < 8 && (row + column) % 2 === 1
    ? 4 * row + (column >> 1)
    : -1;
}

export const has = (set: number, square: number): boolean => ((set >>> square) & 1) === 1;

/** For each square: the next one in each direction, and the one beyond it. */
function reachOf(downs: readonly number[]): { near: number; far: number }[][] {
  return range(32).map((square) => {
    const ahead = (down: number, right: number): number =>
      squareAt(rowOf(square) + down, columnOf(square) + right);
    return downs
      .flatMap((down) =>
        [-1, 1].map((right) => ({ near: ahead(down, right), far: ahead(2 * down, 2 * right) })),
      )
      .filter(({ near }) => near !== -1);
  });
}

const REACH = { black: reachOf([1]), white: reachOf([-1]), king: reachOf([1, -1]) };

/** A man that reaches the far row has nowhere forward to go, so its move ends there, as the rules say. */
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
    for (const { near, far } of reach[at] ?? []) {
      if (far === -1 || !has(enemy & ~captured, near) || has(occupied, far)) continue;
      ended = false;
      jumpOn(reach, far, [...path, far], captured | (1 << near), occupied);
    }
    if (ended && captured !== 0) jumps.push({ path, captured });
  }

  for (let rest = own; rest !== 0; rest &= rest - 1) {
    const from = 31 - Math.clz32(rest & -rest);
    const reach = has(kings, from) ? REACH.king : REACH[side];
    jumpOn(reach, from, [from], 0, (black | white) & ~(1 << from));
    if (jumps.length > 0) continue;
    for (const { near } of reach[from] ?? [])
      if (!has(black | white, near)) steps.push({ path: [from, near], captured: 0 });
  }
  return jumps.length > 0 ? jumps : steps;
}

const STEP_NAMES = range(32 * 32).map((pair) => `${(pair >> 5) + 1}-${(pair & 31) + 1}`);

export function nameOf({ path, captured }: Move): string {
  return captured === 0
    ? (STEP_NAMES[32 * (path[0] ?? 0) + (path[1] ?? 0)] ?? "")
    : path.map((square) => square + 1).join("x");
}
