/** Reads the line in which a helper says how one unit test went. */
import type { Limits, Run } from "../running/launch.js";
import { limitOf } from "../running/limits.js";
import { explainDenials } from "../running/sandbox/denials.js";
import { ProblemError } from "../support/errors.js";
import type { UnitOutcome } from "./language.js";

const MESSAGE_KEPT = 1000;

/** A test is "broken" if no solution could pass it. */
interface Answer {
  readonly outcome: "passed" | "failed" | "aborted" | "disabled" | "missing" | "broken";
  readonly passes: number;
  readonly isAssertion?: boolean;
  readonly type?: string;
  readonly message?: string | null;
  readonly place?: string | null;
}

/** The helper's answer is the last line, since a solution may have printed too. */
export const lastLineOf = ({ stdout }: Run): string => stdout.trimEnd().split("\n").at(-1) ?? "";

function outcomeOf(name: string, run: Run, limits: Limits): UnitOutcome {
  const failed = (verdict: UnitOutcome["verdict"], message: string): UnitOutcome => ({
    verdict,
    message,
    passes: 0,
  });
  const limit = limitOf(run, limits);
  if (limit) return failed(limit.verdict, `it ${limit.ending}`);
  const line = lastLineOf(run);
  if (!line.startsWith('{"outcome":')) {
    const stderr = run.stderr.slice(0, MESSAGE_KEPT);
    return failed(
      "runtime-error",
      `it ended the program before the test was over\n${stderr}`.trim(),
    );
  }
  const { outcome, passes, isAssertion, type = "", message, place } = JSON.parse(line) as Answer;
  if (outcome === "passed") return { verdict: "accepted", passes };
  if (outcome === "disabled") return { verdict: "disabled", passes };
  if (outcome === "missing") {
    return failed("runtime-error", message ?? "the framework does not find it with this solution");
  }
  if (outcome === "broken" || type === "InvalidTestClassError") {
    throw new ProblemError(`unit: ${name}: ${message}`);
  }
  if (/^(OutOf)?MemoryError$/.test(type)) return failed("memory-limit", "it ran out of memory");
  const withPlace = (reason: string): string =>
    reason.slice(0, MESSAGE_KEPT) + (place ? ` (at ${place})` : "");
  if (outcome === "aborted") {
    return failed("aborted", withPlace(message ?? "it has no case to run"));
  }
  if (isAssertion) return failed("wrong-answer", withPlace(message ?? "an assertion failed"));
  return failed("runtime-error", withPlace(message == null ? type : `${type}: ${message}`));
}

export function unitOutcomeOf(name: string, run: Run, limits: Limits): UnitOutcome {
  const outcome = outcomeOf(name, run, limits);
  const [denied] = explainDenials(run, "this test");
  if (!denied || outcome.message === undefined) return outcome;
  return { ...outcome, message: `${outcome.message}\n${denied.message}` };
}
