/** JUnit's XML, which CI systems show. Each student is a suite. */
import { printable, visible } from "@games/core/text";
import type { create } from "xmlbuilder2";
import { isError } from "../model/result.js";
import type { ClassResults, StudentResult } from "./class-results.js";
import { toText } from "./lines.js";
import { isLost } from "./rules.js";
import { describeRan, textReport } from "./text.js";

/** XML cannot hold some characters at all, not even escaped. */
const asXmlText = (text: string): string =>
  printable(text).replace(/[\ufffe\uffff]|\p{Surrogate}/gu, "\ufffd");

interface Case {
  readonly name: string;
  readonly outcome: "failure" | "error" | undefined;
  readonly message: string;
  readonly details: string;
}

function casesOf(result: StudentResult): Case[] {
  const { findings, verdict, tests, counterexample } = result;
  const errors = findings.filter(isError).map(({ message }) => message);
  const failed = verdict === "judge-error" ? "error" : "failure";
  return [
    {
      name: "submission",
      outcome: errors.length > 0 ? failed : undefined,
      message: errors.join("\n"),
      details: "",
    },
    ...tests.map((test): Case => ({
      name: test.name,
      outcome: test.verdict === "accepted" ? undefined : "failure",
      message: test.message ?? test.verdict,
      details: test.name === counterexample?.test ? toText(textReport(result)) : "",
    })),
    ...result.rules.map((rule): Case => ({
      name: `rule ${rule.name}`,
      outcome: isLost(rule) ? "failure" : undefined,
      message: rule.blockedBy === undefined ? "lost" : `blocked by ${rule.blockedBy}`,
      details: "",
    })),
  ];
}

function countsOf(cases: readonly Case[]): Record<string, number> {
  const count = (wanted: Case["outcome"]): number =>
    cases.filter(({ outcome }) => outcome === wanted).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
  };
}

type Element = ReturnType<typeof create>;

function addSuite(suites: Element, result: StudentResult): void {
  const student = asXmlText(visible(result.student));
  const cases = casesOf(result);
  const suite = suites.ele("testsuite", { name: student, ...countsOf(cases) });
  const properties = suite.ele("properties");
  properties.ele("property", { name: "score", value: result.score ?? "" });
  if (result.ran) {
    properties.ele("property", { name: "ran", value: asXmlText(describeRan(result.ran)) });
  }
  for (const { name, outcome, message, details } of cases) {
    const element = suite.ele("testcase", { classname: student, name: asXmlText(name) });
    if (outcome) element.ele(outcome, { message: asXmlText(message) }).txt(asXmlText(details));
  }
}

/** The marks as JUnit's XML. It shows secret tests, so it is for the instructor alone. */
export async function junitReport({ students }: ClassResults): Promise<string> {
  // The library is large, and most runs write no XML.
  const { default: xml } = await import("xmlbuilder2");
  const document = xml.create({ version: "1.0", encoding: "UTF-8" });
  const suites = document.ele("testsuites", countsOf(students.flatMap(casesOf)));
  for (const result of students) addSuite(suites, result);
  return `${document.end({ prettyPrint: true })}\n`;
}
