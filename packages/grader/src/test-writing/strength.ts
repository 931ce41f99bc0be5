import type { Script } from "./white-box.js";

/** Tries small changes to the reference on the tests, and looks for a script that catches each survivor. */
import { createRandom, range } from "@games/core";
import { withoutOrphans } from "../grammar/forms.js";
import type { Program } from "../languages/language.js";
import { groupBy } from "../support/collections.js";
import { witnessOf, type Fairness } from "./commands/fairness.js";
import type { Pool } from "./commands/search/search.js";
import { linesIn, stepsUpTo, type Trace } from "./commands/search/trace.js";
import type { Tracer } from "./commands/search/tracer.js";
import { shorten } from "./commands/shorten.js";
import { hasEndedBadly } from "./copies.js";
import { changesTo, type Change } from "./source/changes.js";
import { forEach, type WhiteBox } from "./white-box.js";

/** Each is built and run, so of a larger program only this many are tried. */
const MOST_CHANGES = 130;
/** One script's difference may lie on an unfair line, and then its next one is tried. */
const TRIES_IN_A_SCRIPT = 4;
const MOST_FAILED_TRIES = 30;

export interface Trial<Catcher = Script> {
  readonly change: Change;
  readonly copy: Program;
  /** Absent for a survivor. */
  readonly caughtBy: Catcher | undefined;
}

interface Choosing {
  readonly seed: number;
  /** The share of the usual number of changes, up to 1. */
  readonly effort?: number;
  readonly lastLine?: string | undefined;
}

/** The kinds take turns, so that a long table of constants does not crowd out the guards. */
export function chooseChanges(
  { code }: WhiteBox,
  { seed, effort = 1, lastLine }: Choosing,
): Change[] {
  const all = changesTo(code, lastLine);
  const kinds = [...groupBy(createRandom(seed).shuffle(all), ({ kind }) => kind).values()];
  const inTurn = range(all.length).flatMap((at) => kinds.flatMap((some) => some.slice(at, at + 1)));
  const chosen = new Set(inTurn.slice(0, Math.ceil(effort * MOST_CHANGES)));
  return all.filter((change) => chosen.has(change));
}

/** The first line of output on which a copy goes wrong, from 1. Undefined if it passes. */
export async function wrongLine(
  { copies, checker, acceptsOther }: WhiteBox,
  copy: Program,
  script: Script,
): Promise<number | undefined> {
  const attempt = await copies.run(copy, script.input);
  // What a stopped program has printed is a matter of timing.
  if (attempt.unfairness === "hang") return Infinity;
  const difference = checker(script.expected, attempt.output);
  if (hasEndedBadly(attempt)) return difference?.line ?? Infinity;
  return difference && !(await acceptsOther(script, attempt.output)) ? difference.line : undefined;
}

/** `hunt` is asked for a script where none of these catches a change. Those that do not compile are left out. */
export async function tryChanges<Catcher extends Script>(
  box: WhiteBox,
  changes: readonly Change[],
  scripts: readonly Catcher[],
  hunt?: (copy: Program) => Promise<Catcher | undefined>,
): Promise<Trial<Catcher>[]> {
  async function firstToCatch(copy: Program): Promise<Catcher | undefined> {
    for (const script of scripts) {
      if ((await wrongLine(box, copy, script)) !== undefined) return script;
    }
    return hunt?.(copy);
  }
  const trials = await forEach(box, "trying", changes, async (change) => {
    const copy = await box.copies.withChange(change);
    if (!copy) return undefined;
    const caughtBy = await firstToCatch(copy);
    box.copies.rest(copy);
    return { change, copy, caughtBy };
  });
  return trials.filter((trial) => trial !== undefined);
}

/** A short and fair script on which a copy goes wrong, cut from all that the search found. */
export async function huntIn(
  box: WhiteBox,
  { tracer, fairness, pool }: { tracer: Tracer; fairness: Fairness; pool: Pool },
  copy: Program,
): Promise<Trace | undefined> {
  const { answers, grammar } = tracer;
  async function attempt(commands: readonly string[]): Promise<Trace | undefined> {
    const { trace } = await tracer.read(commands);
    const isCaught = trace && (await wrongLine(box, copy, trace)) !== undefined;
    return isCaught ? fairness.check(commands) : undefined;
  }
  let failedTries = 0;
  for (const whole of pool.all) {
    let trace: Trace | undefined = whole;
    for (let tries = 0; trace && tries < TRIES_IN_A_SCRIPT; tries++) {
      const line = await wrongLine(box, copy, trace);
      if (line === undefined) break;
      const count = stepsUpTo(trace, line);
      const found = await attempt(withoutOrphans(grammar, witnessOf(trace, count, answers)));
      // Shortening would wait out the limit again and again.
      if (found) return line === Infinity ? found : shorten(grammar, found, attempt);
      if (++failedTries >= MOST_FAILED_TRIES) return undefined;
      ({ trace } = await tracer.read(linesIn(trace.steps).toSpliced(count - 1, 1)));
    }
  }
  return undefined;
}
