/**
 * Writes tests for a problem whose inputs are commands. Using only fair lines, the tests try to
 * reach every answer of the reference and to catch every small change to it.
 */
import type { Grammar } from "../../grammar/grammar.js";
import { scriptOf } from "../../support/lines.js";
import { findRivals } from "../rivals.js";
import type { Change } from "../source/changes.js";
import { constantsIn } from "../source/code.js";
import { chooseChanges, tryChanges, type Trial } from "../strength.js";
import { forEach, type WhiteBox } from "../white-box.js";
import { chooseBest, effortOf, type Draft, type Writing } from "../writing.js";
import { Fairness } from "./fairness.js";
import { findRules } from "./find-rules.js";
import { huntIn } from "./hunt.js";
import { mergeCatches } from "./merge.js";
import { chooseLong, findWitnesses, longScript, ownScript, variedScripts } from "./scripts.js";
import { Explorer } from "./search/explorer.js";
import { search } from "./search/search.js";
import { allSteps, type Trace } from "./search/trace.js";
import { Tracer } from "./search/tracer.js";

/** There are at least this many long scripts, whatever the short ones need. */
const FEWEST_LONG = 12;
/**
 * One in this many long scripts has no refusals. So it can be judged to its end even for a solution
 * that is missing a check.
 */
const SOUND_EVERY = 3;
/**
 * This many of the scripts without refusals are used to find the guards (see
 * `Fairness.findGuards`).
 */
const SCRIPTS_FOR_GUARDS = 2;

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

/**
 * Runs the changes on some scripts, and gives each one that passes them all a script of its own.
 */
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

export async function writeCommandTests(
  box: WhiteBox,
  grammar: Grammar,
  writing: Writing,
): Promise<Draft> {
  const { examples, seed, count } = writing;
  const effort = effortOf(writing);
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
  if (count !== undefined) {
    scripts = chooseBest(scripts, trials, count, (trace) =>
      allSteps(trace).map(({ outcome }) => outcome),
    );
  }

  return {
    scripts,
    rules: findRules(tracer, pool, scripts),
    trials,
    printed: scriptOf([...tracer.printed]),
    dropped: explorer.dropped,
    beforeBlankLines: explorer.endings.flatMap(({ steps }) => steps.slice(-1)),
  };
}
