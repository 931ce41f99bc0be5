/**
 * Shrinks a failing script by removing groups of lines for as long as it still fails. This method
 * is called delta debugging.
 */
import { linesOf, scriptOf } from "../support/lines.js";
import { inOrder } from "./in-order.js";

export interface Search<Outcome> {
  /**
   * Repairs the lines that are left after a cut into a valid script. Undefined if that is not
   * possible.
   */
  makeValid(lines: readonly string[]): string[] | undefined;
  /** Undefined if the script would not be a fair test. */
  attempt(lines: readonly string[], signal: AbortSignal): Promise<Outcome | undefined>;
  /** Called once for each outcome that is used, in an order that no timing changes. */
  isFailure(outcome: Outcome | undefined): outcome is Outcome;
  isOutOfTime(): boolean;
  /**
   * How many candidates to try at once. It does not change the result, because the earliest
   * candidate that fails is always the one taken.
   */
  readonly width: number;
}

export interface Shrunk<Outcome> {
  readonly lines: readonly string[];
  readonly failure: Outcome;
  readonly minimal: boolean;
}

interface Cut {
  /** What is left. */
  readonly lines: readonly string[];
  /** Where the dropped lines began. */
  readonly from: number;
}

/** Up to this length every pair of neighbours is tried, and not only every other pair. */
const SHORT_SCRIPT = 50;

/**
 * How many lines to cut at a time, the largest first: for 20 lines, 8, 4, 2 and 1. The size 2 is
 * always there, because some inputs have their lines in pairs.
 */
function cutSizes(length: number): number[] {
  const sizes = [2, 1];
  for (let size = 4; size <= length / 2; size *= 2) sizes.unshift(size);
  return sizes;
}

/**
 * Gives the cuts of one size, starting from the end. Later lines depend on earlier ones, so they
 * are more likely to be removable.
 */
function* cutsOf(lines: readonly string[], size: number, before: number): Generator<Cut> {
  const step = size === 2 && lines.length < SHORT_SCRIPT ? 1 : size;
  for (let end = before; end > 0; end -= step) {
    const from = Math.max(0, end - size);
    yield { lines: lines.toSpliced(from, end - from), from };
  }
}

export async function shrink<Outcome>(
  start: Omit<Shrunk<Outcome>, "minimal">,
  firstGuess: readonly string[],
  search: Search<Outcome>,
): Promise<Shrunk<Outcome>> {
  let best = start;
  const passed = new Set<string>();

  /** The cuts worth trying: those that leave a shorter script, which is not known to pass. */
  function* candidates(cuts: Iterable<Cut>): Generator<Cut> {
    const offered = new Set<string>();
    for (const cut of cuts) {
      const lines = search.makeValid(cut.lines);
      if (!lines || lines.length >= best.lines.length) continue;
      const key = lines.join("\n");
      if (passed.has(key) || offered.has(key)) continue;
      offered.add(key);
      yield { lines, from: cut.from };
    }
  }

  /** Tries the cuts in order. The first one on which the solution still fails becomes `best`. */
  async function takeFirstFailure(cuts: Iterable<Cut>): Promise<Cut | undefined> {
    if (search.isOutOfTime()) return undefined;
    const attempts = inOrder(candidates(cuts), search.width, async (cut, signal) => ({
      cut,
      outcome: await search.attempt(cut.lines, signal),
    }));
    for await (const { cut, outcome } of attempts) {
      if (search.isFailure(outcome)) {
        best = { lines: cut.lines, failure: outcome };
        return cut;
      }
      passed.add(cut.lines.join("\n"));
      if (search.isOutOfTime()) break;
    }
    return undefined;
  }

  async function sweep(size: number): Promise<void> {
    let before = best.lines.length;
    while (before > 0) {
      const cut = await takeFirstFailure(cutsOf(best.lines, size, before));
      before = cut ? Math.min(cut.from, best.lines.length) : 0;
    }
  }

  await takeFirstFailure([{ lines: firstGuess, from: 0 }]);
  // One cut can make another possible, so the sweeps repeat until a whole round removes nothing.
  while (true) {
    const lengthBefore = best.lines.length;
    for (const size of cutSizes(lengthBefore)) await sweep(size);
    if (search.isOutOfTime()) return { ...best, minimal: false };
    if (best.lines.length === lengthBefore) return { ...best, minimal: true };
  }
}

/**
 * Shrinks an input with `smaller`: takes the first simpler input that still fails, and repeats
 * until none fails or time runs out.
 */
export async function simplify<Outcome>(
  start: Omit<Shrunk<Outcome>, "minimal">,
  smaller: (input: string) => Iterable<string>,
  search: Search<Outcome>,
): Promise<Shrunk<Outcome>> {
  let best = start;
  const passed = new Set<string>();

  function* candidates(): Generator<string> {
    const offered = new Set<string>();
    for (const input of smaller(scriptOf(best.lines))) {
      if (!passed.has(input) && !offered.has(input)) yield input;
      offered.add(input);
    }
  }

  async function takeFirstFailure(): Promise<boolean> {
    const attempts = inOrder(candidates(), search.width, async (input, signal) => ({
      input,
      outcome: await search.attempt(linesOf(input), signal),
    }));
    for await (const { input, outcome } of attempts) {
      if (search.isFailure(outcome)) {
        best = { lines: linesOf(input), failure: outcome };
        return true;
      }
      passed.add(input);
      if (search.isOutOfTime()) break;
    }
    return false;
  }

  while (!search.isOutOfTime() && (await takeFirstFailure()));
  return { ...best, minimal: !search.isOutOfTime() };
}
