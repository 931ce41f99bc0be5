import { SetUpError } from "@games/core";

/** The board of a game such as tic-tac-toe or Connect Four. Anything left out is as in the lab. */
export interface BoardSize {
  /** From 1 to 26. */
  readonly rows?: number | undefined;
  /** From 1 to 26. */
  readonly columns?: number | undefined;
  /** How many in a row win: from 2 to the board's longer side. */
  readonly inARow?: number | undefined;
}

/** The rules of a game that is won by a line of pieces, such as tic-tac-toe or Connect Four. */
export interface LineRules {
  /** The board's height. */
  readonly rows: number;
  /** The board's width. */
  readonly columns: number;
  /** How many in a row win. */
  readonly inARow: number;
  /** Whether a move names a column, and the piece drops. */
  readonly drops: boolean;
  /** The letter that ends each side's moves. */
  readonly marks: readonly [string, string];
}

/** A column's label is one letter. */
const LONGEST_SIDE = 26;

function checkRange(what: string, count: number, least: number, most: number): void {
  if (Number.isInteger(count) && count >= least && count <= most) return;
  throw new SetUpError("bad-option", `${what} must be from ${least} to ${most}, not ${count}`);
}

export function checkRules({ rows, columns, inARow }: LineRules): void {
  checkRange("the number of rows", rows, 1, LONGEST_SIDE);
  checkRange("the number of columns", columns, 1, LONGEST_SIDE);
  checkRange("the number in a row", inARow, 2, LONGEST_SIDE);
  if (inARow > Math.max(rows, columns)) {
    throw new SetUpError("no-room", `${inARow} in a row do not fit on ${columns} × ${rows}`);
  }
}

/**
 * The rules for a board size. For the usual size it returns `usual` itself, so `===` can test that.
 */
export function resized(usual: LineRules, size: BoardSize): LineRules {
  const { rows = usual.rows, columns = usual.columns, inARow = usual.inARow } = size;
  const isUsual = rows === usual.rows && columns === usual.columns && inARow === usual.inARow;
  return isUsual ? usual : { ...usual, rows, columns, inARow };
}
