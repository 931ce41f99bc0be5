/**
 * Joins short scripts that each catch one change to the reference. Scripts that end in the same
 * outcome become one test where possible, so that marking stays quick.
 */
import { createRandom } from "@games/core";
import { readLine, writeLine } from "../../grammar/forms.js";
import { tokensOf } from "../../grammar/tokens.js";
import { getOrCreate, groupBy } from "../../support/collections.js";
import { wrongLine, type Trial } from "../strength.js";
import { forEach, type WhiteBox } from "../white-box.js";
import { witnessOf, type Fairness } from "./fairness.js";
import { Builder } from "./search/builder.js";
import { Models } from "./search/models.js";
import { linesIn, scriptWordsOf, type Trace } from "./search/trace.js";
import type { Tracer } from "./search/tracer.js";

/** Replaces the names in `lines` that `before` also uses, so that the two scripts can be joined. */
function renamed(
  { grammar }: Tracer,
  lines: readonly string[],
  before: readonly string[],
): string[] {
  const builder = new Builder(grammar, new Models(grammar), createRandom(before.length), [
    ...before,
    ...lines,
  ]);
  const taken = scriptWordsOf(before);
  const names = new Map<string, string>();
  return lines.map((line) => {
    const reading = readLine(grammar, line);
    if (!reading) return line;
    const args = reading.args.map(({ slot, word }) => {
      const isName = slot.use !== undefined && !grammar.kinds.get(slot.kind)?.words.includes(word);
      if (!isName || !tokensOf(word).some((token) => taken.has(token))) return { slot, word };
      return {
        slot,
        word: getOrCreate(names, word, () => builder.freshName(slot, word, word.length) ?? word),
      };
    });
    return writeLine({ ...reading, args });
  });
}

/**
 * Joins two scripts. Undefined unless every line still has the same outcome, and the last line is
 * still fair.
 */
async function joined(
  tracer: Tracer,
  fairness: Fairness,
  first: Trace,
  second: Trace,
): Promise<Trace | undefined> {
  const before = linesIn(first.steps);
  const trace = await tracer.trace([...before, ...renamed(tracer, linesIn(second.steps), before)]);
  const meant = [...first.steps, ...second.steps];
  // If the program prints a summary at its end, joining changes that summary, so it may no longer
  // catch the same bug.
  if (!trace?.expected.startsWith(first.expected)) return undefined;
  if (!trace.steps.every(({ outcome }, at) => outcome === meant[at]?.outcome)) return undefined;
  return (await fairness.check(witnessOf(trace, trace.steps.length, tracer.answers))) && trace;
}

/** Gives, for each trial, the joined script that now catches its change. */
export async function mergeCatches(
  box: WhiteBox,
  { tracer, fairness }: { tracer: Tracer; fairness: Fairness },
  hunted: ReadonlyMap<Trial, Trace>,
): Promise<Map<Trial, Trace>> {
  const byOutcome = groupBy(
    hunted,
    ([, { steps }]) => `${tracer.answers.all.findIndex((each) => each === steps.at(-1)?.outcome)}`,
  );
  const merged = await forEach(box, "writing", [...byOutcome.values()], async (group) => {
    const tests: { trace: Trace; trials: Trial[] }[] = [];
    for (const [trial, own] of group) {
      const catches = async (trace: Trace | undefined): Promise<boolean> =>
        trace !== undefined && (await wrongLine(box, trial.copy, trace)) !== undefined;
      const last = tests.at(-1);
      const isCaught = await catches(last?.trace);
      const longer =
        last && !isCaught ? await joined(tracer, fairness, last.trace, own) : undefined;
      if (last && (isCaught || (await catches(longer)))) {
        last.trace = longer ?? last.trace;
        last.trials.push(trial);
      } else {
        tests.push({ trace: own, trials: [trial] });
      }
      box.copies.rest(trial.copy);
    }
    return tests;
  });
  return new Map(
    merged.flat().flatMap(({ trace, trials }) => trials.map((trial) => [trial, trace] as const)),
  );
}
