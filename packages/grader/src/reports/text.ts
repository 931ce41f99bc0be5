/** A result in words: the same for the terminal, the HTML page and JUnit's failure text. */
import { visible } from "@games/core/text";
import {
  isError,
  isLimit,
  type Finding,
  type Points,
  type Ran,
  type Result,
  type TestResult,
} from "../model/result.js";
import { groupBy } from "../support/collections.js";
import { linesOf, listOf } from "../support/lines.js";
import { describeCounterexample } from "./counterexample.js";
import { asSentence, indent, joinSections, plain, type Line } from "./lines.js";
import { describeOtherFailures, describeRules, isLost } from "./rules.js";

const FAILED_TESTS_SHOWN = 8;

/**
 * The finding that the report should start with, if there is one. An error that is not about one
 * class, such as a compile error, comes before failed tests, because it probably caused them. An
 * error about one class comes first only if no test failed.
 */
function leadingFinding(result: Result): Finding | undefined {
  const errors = result.findings.filter(isError);
  const hasFailedTest = result.counterexample !== null || failedUnitTests(result).length > 0;
  const general = errors.find((finding) => finding.class === undefined);
  if (general) return general;
  return hasFailedTest ? undefined : errors[0];
}

const failedUnitTests = ({ tests }: Result): TestResult[] =>
  tests.filter(({ message }) => message !== undefined);

const ruleOf = ({ counterexample, brokenRules }: Result): string =>
  counterexample?.rule ?? brokenRules[0] ?? "";

/** The test that failed first, where no rule says more about that failure than the test's name. */
function testWithoutRule(result: Result): string | undefined {
  const { counterexample, verdict } = result;
  if (!counterexample) return failedUnitTests(result)[0]?.name;
  return counterexample.rule === null && !isLimit(verdict) ? counterexample.test : undefined;
}

/** The first thing that the student should fix, in one line. Empty if nothing costs points. */
export function mainFault(result: Result): string {
  const finding = leadingFinding(result);
  if (finding) return linesOf(finding.message)[0] ?? "";
  const test = testWithoutRule(result);
  return test === undefined ? ruleOf(result) : `The test ${test} fails`;
}

export const countPassed = ({ tests }: Pick<Result, "tests">): number =>
  tests.filter(({ verdict }) => verdict === "accepted").length;

/**
 * Counts rules if any were lost, and tests otherwise. One bug can fail many tests, so the count of
 * rules says more.
 */
function countRight(result: Result): string {
  const { rules, tests } = result;
  const lost = rules.filter(isLost).length;
  if (lost > 0) return `${rules.length - lost} of ${rules.length} rules earned`;
  return `${countPassed(result)} of ${tests.length} tests passed`;
}

function summarize(result: Result): Line {
  const { verdict, score, tests } = result;
  // The instructor gave a mark where nothing was judged.
  if (result.remarks && tests.length + result.findings.length === 0) return plain(`Score ${score}`);
  const tested = tests.length === 0 ? "no test was run" : countRight(result);
  const text = score === null ? `${verdict}: no mark` : `${verdict}: ${tested}, score ${score}`;
  return { text, tone: verdict === "accepted" ? "good" : "bad" };
}

/** A message's later lines, such as a compiler's excerpt, are indented under its first. */
function describeMessage(lead: string, message: string, tone: Line["tone"]): Line[] {
  const [first = "", ...rest] = linesOf(message);
  return [{ text: `${lead}: ${first}`, tone }, ...indent(rest.map(plain))];
}

function describeFailure(result: Result, lead: string): Line[][] {
  const { counterexample } = result;
  if (!counterexample) return [];
  const test = testWithoutRule(result);
  const fault = test === undefined ? ruleOf(result) : `the test ${test} fails`;
  return [
    [{ text: `${lead}: ${asSentence(fault)}`, tone: "heading" }],
    ...describeCounterexample(counterexample),
  ];
}

function describeUnitTests(result: Result, lead: string): Line[][] {
  const failed = failedUnitTests(result).map(({ name, message = "" }) => ({ name, message }));
  const first = result.counterexample ? undefined : failed.shift();
  const rest = failed.flatMap(({ name, message }) => describeMessage(name, message, "bad"));
  return [
    first ? describeMessage(lead, `the test ${first.name} fails\n${first.message}`, "heading") : [],
    rest.length > 0 ? [{ text: "Unit tests that fail", tone: "heading" }, ...indent(rest)] : [],
  ];
}

/** Errors first, within each class and among the classes. */
function describeFindings(findings: readonly Finding[]): Line[][] {
  const ordered = [...findings.filter(isError), ...findings.filter((finding) => !isError(finding))];
  const groups = groupBy(ordered, (finding) => finding.class ?? "The submission");
  return [...groups].map(([subject, group]) => [
    { text: subject, tone: "heading" },
    ...indent(
      group.flatMap((finding) =>
        describeMessage(finding.severity, finding.message, isError(finding) ? "bad" : "warning"),
      ),
    ),
  ]);
}

function describePoints({ earned, possible, parts }: Points): string {
  const each = parts.map((part) => `${part.name} ${part.earned} of ${part.possible}`);
  return `${earned} of ${possible}${parts.length > 1 ? ` (${each.join(", ")})` : ""}`;
}

export function describeRan({ language, entry, through }: Ran): string {
  const way = through === "classes" ? ", called directly by the judge" : "";
  return `${visible(entry)} (${language})${way}`;
}

function describeTotals({ tests, rules, points, ran }: Result): Line[] {
  const failed = tests.filter(({ verdict }) => verdict !== "accepted");
  const lines: string[] = [];
  if (points) lines.push(`Points: ${describePoints(points)}`);
  if (failed.length > 0 && rules.length === 0) {
    const names = failed.map(({ name }) => name);
    lines.push(`Failed: ${listOf(names, FAILED_TESTS_SHOWN)}`);
  }
  if (ran) lines.push(`Ran: ${describeRan(ran)}`);
  return lines.map(plain);
}

/** The report that `check` prints, as lines. */
export function textReport(result: Result): Line[] {
  const first = leadingFinding(result);
  const lead =
    result.verdict === "judge-error" ? "This is not the student's fault" : "Fix this next";
  const hasOnlyWarnings = result.verdict === "accepted" && result.findings.length > 0;
  return joinSections([
    [summarize(result)],
    (result.remarks ?? []).flatMap(linesOf).map((text): Line => ({ text, tone: "warning" })),
    first ? describeMessage(lead, first.message, "heading") : [],
    hasOnlyWarnings
      ? [plain("Warnings cost no points here, but read them before you hand your work in.")]
      : [],
    ...describeFailure(result, first ? "Then this" : lead),
    ...describeOtherFailures(result),
    ...describeUnitTests(result, first ? "Then this" : lead),
    ...describeFindings(result.findings.filter((finding) => finding !== first)),
    describeRules(result),
    describeTotals(result),
  ]);
}
