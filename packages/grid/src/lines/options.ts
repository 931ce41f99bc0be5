/** A board's size, as flags and as a record's options. */
import { SetUpError, type ChosenOptions, type GameOptions, type OptionSpec } from "@games/core";
import { quote } from "@games/core/text";
import { resized, type BoardSize, type LineRules } from "./rules.js";

/** The longest line that a form suggests. It is Gomoku's. */
const MOST_SUGGESTED = 5;

/**
 * The line length that a form suggests for a larger board. Where marks can go on any cell, three in
 * a row on a large board is an easy win for whoever starts.
 */
function inARowFor(usual: LineRules, chosen: ChosenOptions): string | undefined {
  const side = Math.min(Number(chosen.rows ?? usual.rows), Number(chosen.columns ?? usual.columns));
  if (usual.drops || !Number.isInteger(side) || side <= usual.inARow) return undefined;
  return `${side <= MOST_SUGGESTED + 1 ? usual.inARow + 1 : MOST_SUGGESTED}`;
}

export function sizeOptions(usual: LineRules): OptionSpec[] {
  const option = (name: string, what: string, count: number): OptionSpec => ({
    name,
    value: "n",
    description: `${what}; usually ${count}`,
    usual: () => `${count}`,
    minor: true,
  });
  return [
    option("rows", "the board's height, up to 26", usual.rows),
    option("columns", "the board's width, up to 26", usual.columns),
    {
      ...option("in-a-row", "how many in a line win", usual.inARow),
      suggested: (chosen) => inARowFor(usual, chosen),
    },
  ];
}

/** The usual size gives no options, so its records are the same however it was asked for. */
export function setUpSize(usual: LineRules, chosen: ChosenOptions): GameOptions {
  function countOf(name: string): number | undefined {
    const text = chosen[name]?.toString();
    if (text === undefined) return undefined;
    if (/^\s*\d+\s*$/.test(text)) return Number(text);
    throw new SetUpError("bad-option", `${name} must be a whole number, not ${quote(text)}`);
  }
  const size = { rows: countOf("rows"), columns: countOf("columns"), inARow: countOf("in-a-row") };
  const rules = resized(usual, size);
  return rules === usual ? {} : { rows: rules.rows, columns: rules.columns, inARow: rules.inARow };
}

/** The size in a record, which may have been edited. */
export function savedSize(options: GameOptions = {}): BoardSize {
  function countOf(name: string): number | undefined {
    const count = options[name];
    if (count === undefined || typeof count === "number") return count;
    throw new SetUpError("bad-option", `"${name}" must be a number`);
  }
  return { rows: countOf("rows"), columns: countOf("columns"), inARow: countOf("inARow") };
}
