/** Gradescope's `results.json`, as its autograder specification has it. */
import { printable } from "@games/core/text";
import type { Test } from "../model/problem.js";
import type { Graded } from "./class-results.js";
import { toText } from "./lines.js";

export function toGradescope(
  { points, tests, feedback }: Graded,
  hiddenTests: readonly Test[],
): string {
  const secret = new Set(hiddenTests.map(({ name }) => name));
  const results = {
    score: points?.earned,
    output: printable(toText(feedback.lines)),
    output_format: "text",
    tests: tests.map(({ name, verdict, message }) => ({
      name,
      status: verdict === "accepted" ? "passed" : "failed",
      output: printable(message ?? verdict),
      visibility: secret.has(name) ? "hidden" : "visible",
    })),
  };
  // After a judge-error there is no score, and Gradescope rightly reports that the autograder failed.
  const written = points ? results : { output: results.output };
  return `${JSON.stringify(written, null, 2)}\n`;
}
