/** Small things that every game on a grid needs. */
import { SetUpError, type CellRef, type GameOptions, type ViewCell } from "@games/core";

export const EMPTY: ViewCell = { text: ".", symbol: "·", tone: "faint" };

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** A column's label: a to z, then aa. */
export function letter(column: number): string {
  const last = ALPHABET.charAt(column % ALPHABET.length);
  const rounds = Math.floor(column / ALPHABET.length);
  return rounds === 0 ? last : letter(rounds - 1) + last;
}

export const cellRef = (row: number, column: number): CellRef => ({ grid: 0, row, column });

/** `B 2`, `b-2` and `2b` all become `b2`. */
export function tidyCell(text: string): string {
  return text
    .toLowerCase()
    .replace(/^([a-z]+)[\s,:-]*(\d+)$/, "$1$2")
    .replace(/^(\d+)[\s,:-]*([a-z]+)$/, "$2$1");
}

/** Reads a text option from a record. It is checked, since the file may have been edited. */
export function textOption(options: GameOptions, name: string): string | undefined {
  const value = options[name];
  if (value === undefined || typeof value === "string") return value;
  throw new SetUpError("bad-option", `"${name}" must be text`);
}
