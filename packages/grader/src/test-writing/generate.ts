import { variedScripts } from "./commands/scripts.js";

/** Writes tests from the reference: each answer is reached, and each small change is caught, by fair lines. */
import type { Grammar } from "../grammar/grammar.js";
import type { Test } from "../model/problem.js";
import type { Rule } from "../model/rule.js";
import { chooseVaried } from "../support/collections.js";
import { scriptOf } from "../support/lines.js";
import { Fairness } from "./commands/fairness.js";
import { findRules } from "./commands/find-rules.js";
import { mergeCatches } from "./commands/merge.js";
import { chooseLong, findWitnesses, longScript, ownScript } from "./commands/scripts.js";
import { Explorer } from "./commands/search/explorer.js";
import { search } from "./commands/search/search.js";
import { allSteps, type Trace } from "./commands/search/trace.js";
import { findRivals, Tracer } from "./commands/search/tracer.js";
import type { Findings } from "./findings.js";
import type { Change } from "./source/changes.js";
import { constantsIn } from "./source/code.js";
import { unreachedMessages } from "./source/messages.js";
import { chooseChanges, huntIn, tryChanges, type Trial } from "./strength.js";
import { forEach, type WhiteBox } from "./white-box.js";

/** There are at least this many long scripts, whatever the short ones need. */
const FEWEST_LONG = 12;
/** One of so many has no refusals, and so is judged to its end also for a solution that lacks a check. */
const SOUND_EVERY = 3;
/** Fewer tests could not hold what a full search finds, so it is shorter for them. */
const TESTS_FOR_A_FULL_SEARCH = 30;
/** The first so many without refusals show which conditions are guards. */
const SCRIPTS_FOR_GUARDS = 2;

export interface Writing {
  readonly grammar: Grammar;
  readonly examples: readonly Test[];
  readonly seed: number;
  /** Exactly so many tests. Without it, there are as many as the rules need, and at least `fewest`. */
  readonly count: number | undefined;
  readonly fewest: number;
}

export interface Generated extends Findings {
  readonly tests: Test[];
  readonly rules: Rule[];
}

/** The scripts that together have the most outcomes and caught changes. */
function chooseBest(scripts: readonly Trace[], trials: readonly Trial[], count: number): Trace[] {
  const gainsOf = (trace: Trace): object[] => [
    ...new Set(allSteps(trace).map(({ outcome }) => outcome)),
    ...trials.filter(({ caughtBy }) => caughtBy === trace),
  ];
  return chooseVaried(scripts, count, gainsOf);
}

/** The search ran in warm processes, and a test must hold in a fresh one too. */
async function confirmed(
  { references }: WhiteBox,
  traces: readonly (Trace | undefined)[],
): Promise<Trace[]> {
  const unique = [
    ...new Map(traces.flatMap((trace) => (trace ? [[trace.input, trace] as const] : []))).values(),
  ];
  const holds = await Promise.all(
    unique.map(({ input, expected }) => references.confirms(input, expected)),
  );
  return unique.filter((_, at) => holds[at]);
}

function testsOf(scripts: readonly Trace[]): Test[] {
  return scripts
    .toSorted((a, b) => a.input.length - b.input.length)
    .map(({ input, expected }, at) => ({
      name: `generated-${`${at + 1}`.padStart(3, "0")}`,
      input,
      expected,
    }));
}

/** Runs the changes on some scripts, and gives each one that passes them all a script of its own. */
async function catchChanges(
  box: WhiteBox,
  hunting: Parameters<typeof huntIn>[1],
  changes: readonly Change[],
  scripts: readonly Trace[],
): Promise<Trial<Trace>[]> {
  const trials = await tryChanges(box, changes, scripts, (copy) => huntIn(box, hunting, copy));
  const hunted = trials.flatMap((trial) =>
    trial.caughtBy && !scripts.includes(trial.caughtBy) ? [[trial, trial.caughtBy] as const] : [],
  );
  const merged = await mergeCatches(box, hunting, new Map(hunted));
  return trials.map((trial) => ({ ...trial, caughtBy: merged.get(trial) ?? trial.caughtBy }));
}

/** A change whose own script is not among the tests counts as caught only if another one catches it. */
async function trialsOn(
  box: WhiteBox,
  scripts: readonly Trace[],
  trials: readonly Trial[],
): Promise<Trial[]> {
  const inputs = new Set(scripts.map(({ input }) => input));
  const open = trials.filter(({ caughtBy }) => caughtBy && !inputs.has(caughtBy.input));
  const again = await tryChanges(
    box,
    open.map(({ change }) => change),
    scripts,
  );
  return trials.map((trial) => again.find(({ change }) => change === trial.change) ?? trial);
}

export async function writeTests(box: WhiteBox, writing: Writing): Promise<Generated> {
  const { grammar, examples, seed, count } = writing;
  const effort = Math.min(1, (count ?? Infinity) / TESTS_FOR_A_FULL_SEARCH);
  const tracer = new Tracer(box, grammar, await findRivals(box, examples));
  const explorer = new Explorer(tracer);
  const pool = await search(box, explorer, {
    tests: examples,
    seed,
    effort,
    fewest: count ?? writing.fewest,
  });
  const fairness = new Fairness(box, tracer);

  async function cutLong(traces: readonly Trace[], hasRefusals: boolean): Promise<Trace[]> {
    const cut = await forEach(box, "writing", traces, (trace) =>
      longScript(tracer, fairness, trace, hasRefusals),
    );
    for (const line of cut.flatMap(({ unfair }) => unfair)) explorer.drop(line, "two rules");
    return confirmed(
      box,
      cut.map(({ trace }) => trace),
    );
  }
  const spare = chooseLong(pool, tracer.answers, constantsIn(box.code));
  const long = spare.splice(0, Math.max(SOUND_EVERY, effort * FEWEST_LONG));
  const isSound = (at: number): boolean => at % SOUND_EVERY === 1;
  const sound = await cutLong(
    long.filter((_, at) => isSound(at)),
    false,
  );

  const witnesses = findWitnesses(pool, tracer);
  await fairness.findGuards(witnesses, sound.slice(0, SCRIPTS_FOR_GUARDS));
  const mixed = await cutLong(
    long.filter((_, at) => !isSound(at)),
    true,
  );
  const own = await confirmed(
    box,
    await forEach(box, "writing", [...witnesses], ([outcome, some]) =>
      ownScript(tracer, fairness, outcome, some),
    ),
  );
  const varied = await forEach(box, "writing", [...witnesses], ([outcome, some]) =>
    variedScripts(tracer, outcome, some),
  );
  const changes = chooseChanges(box, { seed, effort, lastLine: grammar.frame.lastLine });
  const trials = await catchChanges(box, { tracer, fairness, pool }, changes, [...sound, ...own]);

  let scripts = await confirmed(box, [
    ...sound,
    ...own,
    ...trials.map(({ caughtBy }) => caughtBy),
    ...varied.flat(),
    ...mixed,
  ]);
  const wanted = count ?? writing.fewest;
  while (scripts.length < wanted && spare.length > 0) {
    const more = await cutLong(spare.splice(0, wanted - scripts.length), true);
    scripts = await confirmed(box, [...scripts, ...more]);
  }
  if (count !== undefined) scripts = chooseBest(scripts, trials, count);

  const outputs = [...examples, ...scripts].map(({ expected }) => expected);
  return {
    tests: testsOf(scripts),
    rules: findRules(tracer, pool, scripts),
    trials: await trialsOn(box, scripts, trials),
    unreached: unreachedMessages(box.code, outputs.join(""), scriptOf([...tracer.printed])),
    dropped: explorer.dropped,
    beforeBlankLines: explorer.endings.flatMap(({ steps }) => steps.slice(-1)),
  };
}
