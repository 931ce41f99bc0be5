import type { NumberRange } from "../grammar/grammar.js";
import { distinct } from "../support/collections.js";

const MOST_FAVOURITES = 48;
/** Numbers go up to this many times the largest in the examples. */
const NUMBER_HEADROOM = 10;

/**
 * Chooses a range of numbers from the examples' values. The source's constants and their neighbours
 * become favourites, because behaviour often changes there. The range is also made to include
 * `reached`.
 */
export function rangeOf(
  words: readonly string[],
  constants: readonly number[],
  reached: readonly number[] = [],
): NumberRange {
  const values = words.map(Number);
  const decimals = Math.max(...words.map((word) => word.split(".")[1]?.length ?? 0));
  const least = Math.min(...values);
  // Zero and below are used only where an example shows that the statement allows for them.
  const from = Math.min(least < 0 ? NUMBER_HEADROOM * least : least, 1, ...reached);
  const to = Math.max(NUMBER_HEADROOM * Math.max(1, ...values), ...reached);
  const step = 10 ** -decimals;
  const edges = constants.flatMap((constant) => [constant, constant - step, constant + step]);
  const round = (value: number): number => Number(value.toFixed(decimals));
  const favourites = distinct([...reached, ...edges, ...values].map(round)).filter(
    (value) => value >= from && value <= to,
  );
  return {
    from: round(from),
    to: round(to),
    decimals,
    favourites: favourites.slice(0, MOST_FAVOURITES).sort((a, b) => a - b),
  };
}
