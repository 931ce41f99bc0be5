/** Tries small changes to the reference on the tests, and looks for a script that catches each survivor. */
import { createRandom, range } from "@games/core";
import type { Program } from "../languages/language.js";
import { groupBy } from "../support/collections.js";
import { hasEndedBadly } from "./copies.js";
import { changesTo, type Change } from "./source/changes.js";
import type { Script } from "./white-box.js";
import { forEach, type WhiteBox } from "./white-box.js";

/** Each is built and run, so of a larger program only this many are tried. */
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
