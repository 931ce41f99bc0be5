/** Gradescope's `results.json`, as its autograder specification has it. */
import { printable } from "@games/core/text";
import type { Test } from "../model/problem.js";
import type { Graded } from "./graded.js";
import { toText } from "./lines.js";

export function toGradescope(
  { points, tests, feedback }: Graded,
  problemTests: readonly Test[],
): string {
  const secret = new Set(problemTests.filter(({ isSecret }) => isSecret).map(({ name }) => name));
  const results = {
    // With no score, Gradescope reports that the autograder failed, which is the truth of a judge-error.
    score: points?.earned,
    output: printable(toText(feedback)),
    output_format: "text",
    tests: tests.map(({ name, verdict, message }) => ({
      name,
      status: verdict === "accepted" ? "passed" : "failed",
      output: printable(message ?? verdict),
      visibility: secret.has(name) ? "hidden" : "visible",
    })),
  };
  return `${JSON.stringify(points ? results : { output: results.output }, null, 2)}\n`;
}
