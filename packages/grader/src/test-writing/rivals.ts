/** Other right solutions, and why a draft may be no fair test. */
import type { Program } from "../languages/language.js";
import type { Test } from "../model/problem.js";
import type { Unfairness } from "../references/references.js";
import { twinsOf } from "./source/ties.js";
import type { WhiteBox } from "./white-box.js";

export type DropReason =
  | Unfairness
  | "varies"
  | "other reference"
  | "refused"
  | "tie"
  | "no such name"
  | "two rules"
  | "unclear"
  | "rounding"
  | "no output"
  | "too long";

/**
 * Another right solution to compare with the reference. If it answers a script differently, the
 * script is dropped with this `reason`.
 */
export interface Rival {
  readonly program: Program;
  readonly reason: DropReason;
}

/**
 * Finds the programs to compare with the reference: the other references, and those of its twins
 * (see `twinsOf`) that pass the examples.
 */
export async function findRivals(box: WhiteBox, examples: readonly Test[]): Promise<Rival[]> {
  const { references, copies, code, checker } = box;
  const rivals: Rival[] = [];
  for (const solution of references.solutions.slice(1)) {
    rivals.push({ program: await references.program(solution), reason: "other reference" });
  }
  for (const texts of twinsOf(code)) {
    const program = await copies.with(texts);
    if (!program) continue;
    const passes = async ({ input, expected }: Test): Promise<boolean> =>
      !checker(expected, (await references.attempt(program, input)).output);
    if ((await Promise.all(examples.map(passes))).every(Boolean)) {
      rivals.push({ program, reason: "tie" });
    } else copies.rest(program);
  }
  return rivals;
}
