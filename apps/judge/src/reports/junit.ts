import { printable, visible } from "@games/core/text";
import { isError, type TestResult } from "../model/result.js";
import type { ClassResults, Graded } from "./class-results.js";
import { toText } from "./lines.js";
import { describeRan } from "./text.js";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** XML cannot hold some characters at all, not even escaped. */
const escape = (text: string): string =>
  printable(text)
    .replace(/[\ufffe\uffff]|\p{Surrogate}/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");

function element(name: string, attributes: Record<string, string | number>, content = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escape(`${value}`).replaceAll("\n", "&#10;")}"`,
  );
  return content === ""
    ? `<${name}${written.join("")}/>`
    : `<${name}${written.join("")}>${content}</${name}>`;
}

interface Case {
  readonly name: string;
  readonly outcome: "failure" | "error" | "skipped" | undefined;
  readonly message: string;
  readonly details: string;
}

function outcomeOf({ verdict }: TestResult): Case["outcome"] {
  if (verdict === "accepted") return undefined;
  return verdict === "skipped" ? "skipped" : "failure";
}

function casesOf({ findings, verdict, tests, shownTest, report }: Graded): Case[] {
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
      outcome: outcomeOf(test),
      message: test.message ?? test.verdict,
      details: test.name === shownTest ? toText(report) : "",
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
    skipped: count("skipped"),
  };
}

const onLines = (elements: readonly string[]): string => `\n${elements.join("\n")}\n`;

function caseElement({ name, outcome, message, details }: Case, student: string): string {
  const attributes = { classname: student, name };
  if (outcome === undefined) return element("testcase", attributes);
  const reason = element(outcome, outcome === "skipped" ? {} : { message }, escape(details));
  return element("testcase", attributes, reason);
}

function suiteElement(graded: Graded): string {
  const student = visible(graded.student);
  const cases = casesOf(graded);
  let properties = element("property", { name: "score", value: graded.score ?? "" });
  if (graded.ran) {
    properties += element("property", { name: "ran", value: describeRan(graded.ran) });
  }
  const children = [
    element("properties", {}, properties),
    ...cases.map((each) => caseElement(each, student)),
  ];
  return element("testsuite", { name: student, ...countsOf(cases) }, onLines(children));
}

export function toJunit({ graded }: ClassResults): string {
  const counts = countsOf(graded.flatMap(casesOf));
  const suites = element("testsuites", counts, onLines(graded.map(suiteElement)));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${suites}\n`;
}
