/** Gradescope's `results.json`, as its autograder specification has it. */
import { printable } from "@games/core/text";
import type { Result } from "../model/result.js";
import { forStudent, type SecrecyOptions } from "./for-student.js";
import { toText } from "./lines.js";
import { isLost } from "./rules.js";
import { textReport } from "./text.js";

/** The text of Gradescope's `results.json`. It shows no secret test. */
export function gradescopeReport(result: Result, options: SecrecyOptions = {}): string {
  const shown = forStudent(result, options);
  const { points, tests, rules } = shown;
  const ruleEntries = rules.map((rule) => ({
    name: printable(rule.name),
    status: isLost(rule) ? "failed" : "passed",
    output: `${rule.earned} of ${rule.possible}`,
    visibility: "visible",
  }));
  const results = {
    score: points?.earned,
    output: printable(toText(textReport(shown))),
    output_format: "text",
    tests: [
      ...ruleEntries,
      ...tests.map(({ name, verdict, message, secret }) => ({
        name,
        status: verdict === "accepted" ? "passed" : "failed",
        output: printable(message ?? verdict),
        visibility: secret && !options.showTests ? "hidden" : "visible",
      })),
    ],
  };
  // After a judge-error there is no score, and Gradescope rightly reports that the autograder
  // failed.
  const written = points ? results : { output: results.output };
  return `${JSON.stringify(written, null, 2)}\n`;
}
