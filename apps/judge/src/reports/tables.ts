import { printable, visible } from "@games/core/text";
import { stringify } from "csv-stringify/sync";
import junit, { type Builder } from "junit-report-builder";
import type { Graded } from "../model/result.js";
import { toText } from "./lines.js";
import { countPassed, describeRan, describeResult, mainFault } from "./text.js";

export function toCsv(results: readonly Graded[]): string {
  const rows = results.map((result) => [
    visible(result.student),
    result.score,
    result.verdict,
    countPassed(result),
    result.tests.length,
    visible(mainFault(result)),
  ]);
  // The byte order mark makes Excel read UTF-8. Quoting keeps a semicolon from starting a cell.
  const options = { bom: true, escape_formulas: true, quoted_match: /[;\t]/ };
  return stringify([["student", "score", "verdict", "passed", "tests", "fault"], ...rows], options);
}

/** XML cannot hold these at all, not even escaped. */
const forXml = (text: string): string =>
  printable(text).replace(/[\ufffe\uffff]|\p{Surrogate}/gu, "\ufffd");

export function toJunit(results: readonly Graded[]): string {
  // The package's types describe a default export, where it has `module.exports`.
  const builder = (junit as unknown as Builder).newBuilder();
  for (const result of results) {
    const student = forXml(visible(result.student));
    const suite = builder
      .testSuite()
      .name(student)
      .property("score", `${result.score ?? ""}`);
    if (result.ran) suite.property("ran", forXml(describeRan(result.ran)));
    const add = (name: string): ReturnType<typeof suite.testCase> =>
      suite.testCase().className(student).name(forXml(name));
    const errors = result.findings
      .filter(({ severity }) => severity === "error")
      .map(({ message }) => message);
    const submission = add("submission");
    if (result.verdict === "judge-error") submission.error(forXml(errors.join("\n")));
    else if (errors.length > 0) submission.failure(forXml(errors.join("\n")));
    for (const { name, verdict, message } of result.tests) {
      const entry = add(name);
      if (verdict === "skipped") entry.skipped();
      else if (verdict !== "accepted") entry.failure(forXml(message ?? verdict));
      if (name === result.counterexample?.test)
        entry.stacktrace(forXml(toText(describeResult(result))));
    }
  }
  return builder.build();
}
