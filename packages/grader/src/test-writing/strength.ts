/**
 * Measures the tests by mutation testing: makes small changes to the reference, and checks that
 * some test catches each. For a change that none catches (a "survivor"), it looks for a new script.
 */
import { createRandom, range } from "@games/core";
import type { Program } from "../languages/language.js";
import { groupBy } from "../support/collections.js";
import { hasEndedBadly } from "./copies.js";
import { changesTo, type Change } from "./source/changes.js";
import type { Script } from "./white-box.js";
import { forEach, type WhiteBox } from "./white-box.js";

/** At most this many changes are tried, because each has to be built and run. */
const MOST_CHANGES = 130;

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

/**
 * Chooses the changes to try. The kinds take turns, so that a source with many constants still gets
 * changes of the other kinds.
 */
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
  // The output of a stopped program depends on timing, so it is not compared.
  if (attempt.unfairness === "hang") return Infinity;
  const difference = checker(script.expected, attempt.output);
  if (hasEndedBadly(attempt)) return difference?.line ?? Infinity;
  return difference && !(await acceptsOther(script, attempt.output)) ? difference.line : undefined;
}

/**
 * Builds each change, and finds the first script that catches it. If none does, `hunt` is asked for
 * a new script. Changes that do not compile are left out.
 */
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
