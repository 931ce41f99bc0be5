/**
 * Scores how well a layout explains the examples. The cost is roughly the number of bits needed to
 * describe the layout and the values, and the lowest cost is the best.
 */
import { distinct, groupBy, sum } from "../../support/collections.js";
import type { Column, Layout, LayoutLoop } from "./layouts.js";
import { cellsOf, isKeyword, isNumeral, type Vocabulary } from "./vocabulary.js";

const COSTS = {
  line: 6,
  loop: 6,
  /**
   * A loop that runs to the end of the input fits any lines, so it explains little and costs much.
   */
  openLoop: 22,
  fixedTimes: 10,
  /** An example that ends before its count or its sentinel. */
  stoppedCount: 22,
  stoppedSentinel: 4,
  /** For each further sort of text in one column. */
  sort: 12,
  /** For a loop that never runs more than once in the examples, and so may not be a loop. */
  singleRound: 10,
  /**
   * For a layout whose first loop starts earlier than the source suggests. For example, a count,
   * two more numbers and then the counted values could also be read with those two numbers at the
   * end.
   */
  otherStart: 10,
};

/** Lines of one sort are alike, but for their values and the lengths of their lists. */
function sortOf(text: string, vocabulary: Vocabulary): string {
  const [first = "", ...rest] = cellsOf(text, vocabulary);
  if (isKeyword(first, vocabulary) && rest.length > 0) return "command";
  const marks = [first, ...rest].map((cell, at) => {
    if (at % 2 === 1) return cell;
    return isNumeral(cell) ? "#" : "§";
  });
  return distinct(marks).join("");
}

/**
 * The cost of a column of numbers, which depends on its largest one. So numbers of different sizes,
 * such as a budget and the prices after it, are cheaper in separate columns.
 */
function costOfNumbers(texts: readonly string[]): number {
  const values = texts.map(Number);
  const size = Math.log2(2 + Math.max(...values.map(Math.abs)));
  const decimals = Math.max(...texts.map((text) => text.split(".")[1]?.length ?? 0));
  return texts.length * (size + decimals * Math.log2(10));
}

function costOfColumn({ texts }: Column, vocabulary: Vocabulary): number {
  const sorts = [...groupBy(texts, (text) => sortOf(text, vocabulary))];
  const choosing = sum(sorts.map(([, { length }]) => length * Math.log2(texts.length / length)));
  const numbers = texts.filter(isNumeral);
  return (
    COSTS.line +
    COSTS.sort * (sorts.length - 1) +
    choosing +
    (numbers.length > 0 ? costOfNumbers(numbers) : 0)
  );
}

function costOfLoop(loop: LayoutLoop, rounds: readonly number[], hasStopped: boolean): number {
  const single = Math.max(...rounds) < 2 ? COSTS.singleRound : 0;
  if (loop.times !== undefined) return COSTS.fixedTimes + single;
  if (loop.counter) return COSTS.loop + single + (hasStopped ? COSTS.stoppedCount : 0);
  // No count gives the number of rounds, so describing each one has a cost.
  const lengths = sum(rounds.map((count) => Math.log2(2 + count)));
  if (loop.until === undefined) return COSTS.openLoop + single + lengths;
  return COSTS.loop + single + (hasStopped ? COSTS.stoppedSentinel : 0);
}

export function costOf(
  { steps, columns, rounds, stopped }: Layout,
  vocabulary: Vocabulary,
): number {
  const ofLoops = [...rounds].map(([loop, counts]) => costOfLoop(loop, counts, stopped.has(loop)));
  const firstLoop = steps.findIndex((step) => typeof step !== "number");
  const start = firstLoop !== -1 && firstLoop < vocabulary.readsBeforeLoop ? COSTS.otherStart : 0;
  return sum([start, ...ofLoops, ...columns.map((column) => costOfColumn(column, vocabulary))]);
}
