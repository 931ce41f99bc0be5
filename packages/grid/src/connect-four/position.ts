/** A position as the kernel takes it. BigInt is slow, and is used only at the root of a search. */
import { InvalidMoveError, SetUpError } from "@games/core";
import { boardOf } from "../lines/line-game.js";
import { USUAL_RULES, type ConnectFourGame } from "./game.js";

export const COLUMNS = [0, 1, 2, 3, 4, 5, 6] as const;
const CELLS = 42;
/** A column takes 7 bits: its 6 cells, and an empty one that keeps lines from wrapping round. */
const LANE = 127n;
const TOP_ROW = 5n;
/** From a cell's bit to its neighbour's: up, down to the right, right, and up to the right. */
const LINE_STEPS = [1n, 6n, 7n, 8n];

export interface Position {
  /** The discs of the side to move: 7 bits a column, bottom row first. */
  readonly mine: bigint;
  readonly filled: bigint;
  readonly ply: number;
}

const bottomOf = (column: number): bigint => 1n << BigInt(7 * column);

export function openColumns({ filled }: Position): number[] {
  return COLUMNS.filter((column) => (filled & (bottomOf(column) << TOP_ROW)) === 0n);
}

export function drop({ mine, filled, ply }: Position, column: number): Position {
  return { mine: mine ^ filled, filled: filled | (filled + bottomOf(column)), ply: ply + 1 };
}

/** Whether the last move completed a line. */
export function isWon({ mine, filled }: Position): boolean {
  const discs = mine ^ filled;
  return LINE_STEPS.some((step) => {
    const pairs = discs & (discs >> step);
    return (pairs & (pairs >> (2n * step))) !== 0n;
  });
}

/** The score of winning with the next disc, which no other score of the mover's can beat. */
export function bestScore({ ply }: Position): number {
  return (CELLS + 1 - ply) >> 1;
}

export function worstScore({ ply }: Position): number {
  return 0 - ((CELLS - ply) >> 1);
}

/**
 * A key that is the same for a position and its mirror image. `mirrored` is true if the key was
 * made from the mirror image.
 */
export function canonicalKey({ mine, filled }: Position): { key: bigint; mirrored: boolean } {
  const key = mine + filled;
  let image = 0n;
  for (const column of COLUMNS) image = (image << 7n) | ((key >> BigInt(7 * column)) & LANE);
  return image < key ? { key: image, mirrored: true } : { key, mirrored: false };
}

/** Reads columns 1–7, as in `4453`. A position that is already won has nothing to solve. */
export function parsePosition(moves: string): Position {
  let position: Position = { mine: 0n, filled: 0n, ply: 0 };
  for (const move of moves) {
    const moveNumber = position.ply + 1;
    const refuse = (reason: string): never => {
      throw new InvalidMoveError(move, moveNumber, reason);
    };
    const column = "1234567".indexOf(move);
    if (column === -1) refuse("a column is a digit from 1 to 7");
    if (!openColumns(position).includes(column)) refuse(`column ${move} is full`);
    position = drop(position, column);
    if (isWon(position)) refuse("it wins the game, so there is nothing left to solve");
  }
  return position;
}

/**
 * A game's moves as columns from 1 to 7. It throws for a game of another size, and the message then
 * names `user`, such as "the solver".
 */
export function columnsOf(game: ConnectFourGame, user: string): string {
  const board = boardOf(game);
  const { rules, columns, rows, inARow } = board.shape;
  if (rules !== USUAL_RULES) {
    const own = `${columns} × ${rows} with ${inARow}`;
    throw new SetUpError(
      "bad-position",
      `${user} is for 7 × 6 with 4 in a row, and this game is ${own}`,
    );
  }
  return board.history.map((cell) => board.slotOf(cell) + 1).join("");
}

export function positionOf(game: ConnectFourGame): Position {
  return parsePosition(columnsOf(game, "the solver"));
}
