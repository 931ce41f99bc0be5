/** Which rule a failed test broke. */
import { tokensOf } from "../grammar/tokens.js";
import { showsCaughtException } from "../languages/driver.js";
import type { Cause, OutputPosition } from "../model/problem.js";
import { isLimit, type Difference, type Verdict } from "../model/result.js";
import { linesOf } from "../support/lines.js";
import type { GradingContext } from "./grading-context.js";
import type { TestRun } from "./test-run.js";

const SURPLUS = {
  topic: "surplus line",
  rule: "Nothing is printed between one answer and the next, not even an empty line",
  details: [],
};

function positionOf(difference: Difference | undefined): OutputPosition {
  if (!difference) return { line: Infinity, column: 0 };
  const { line, expected, actual } = difference;
  // If the output stops at a prompt, it is right so far, and the mistake is after the prompt. The
  // checker may have trimmed the prompt's last space.
  if (actual && expected?.startsWith(actual)) return { line: line - 1, column: expected.length };
  let column = 0;
  while (column < (expected?.length ?? 0) && expected?.[column] === actual?.[column]) column++;
  return { line: line - 1, column };
}

/** The expected line is there, but after one that should not be. */
function hasSurplusLine({ test, run, difference }: TestRun): boolean {
  if (!difference?.expected) return false;
  const wanted = linesOf(test.expected.trimEnd());
  const given = linesOf(run.stdout.trimEnd());
  const nextLine = given[difference.line];
  return given.length > wanted.length && nextLine?.trimEnd() === difference.expected.trimEnd();
}

export const hitLimit = ({ verdict }: TestRun): boolean => isLimit(verdict);

/** Why the reference prints the first thing that the solution got wrong. */
export async function causeOfFailure(
  context: GradingContext,
  failure: TestRun,
): Promise<Cause | undefined> {
  const { test, difference } = failure;
  const cause = await context.guide.explainer?.causeAt(test, positionOf(difference));
  if (!cause) return undefined;
  const throwing = context.problem.controller?.throwing;
  if (throwing && showsCaughtException(difference?.actual ?? "")) {
    return { ...cause, topic: "caught exception", rule: throwing.rule };
  }
  if (hasSurplusLine(failure)) return { ...SURPLUS, inputLine: cause.inputLine };
  // A test's focus explains a wrong answer, and a solution that hit a limit gave no answer.
  const focus = hitLimit(failure) ? undefined : test.focus;
  return focus?.topic === cause.topic ? { ...cause, rule: focus.rule } : cause;
}

const limitRule = (verdict: Verdict): string =>
  `A solution keeps within the ${verdict.replace("-", " ")}`;

/**
 * Explains a failure on a limit, for a script that is already as short as possible. No line of it
 * can be dropped, so the last command must be the one that reaches the limit.
 */
export async function causeOfLimit(
  { guide }: GradingContext,
  { test, verdict }: TestRun,
): Promise<Cause | undefined> {
  const lastLine = linesOf(test.expected.trimEnd()).length - 1;
  const cause = await guide.explainer?.causeAt(test, { line: lastLine, column: 0 });
  const line = linesOf(test.input)[(cause?.inputLine ?? 0) - 1] ?? "";
  const [command = ""] = tokensOf(line);
  // Name the first word only if it is a known command. It could be a name from a secret test, and
  // students see this text.
  if (!cause || lastLine < 0 || !guide.keywords?.has(command.toLowerCase())) return undefined;
  return { ...cause, rule: `${limitRule(verdict)}, and this one does not get past ${command}` };
}

async function ruleOf(
  context: GradingContext,
  failure: TestRun,
): Promise<Pick<Cause, "topic" | "rule">> {
  const { verdict, test } = failure;
  if (hitLimit(failure)) {
    return { topic: verdict, rule: limitRule(verdict) };
  }
  const cause = await causeOfFailure(context, failure);
  return cause ?? { topic: test.name, rule: `The test ${test.name}` };
}

/**
 * The broken rules, in words. Failures with the same topic give one rule, taken from the first (and
 * so the simplest) test that has it.
 */
export async function brokenRules(
  context: GradingContext,
  failures: readonly TestRun[],
): Promise<string[]> {
  const rules = new Map<string, string>();
  for (const failure of failures.slice(0, context.guide.explainer?.mostFailures)) {
    const { topic, rule } = await ruleOf(context, failure);
    if (!rules.has(topic)) rules.set(topic, rule);
  }
  return [...rules.values()];
}

/**
 * Describes a fault that affects every test, such as printing nothing or crashing at the start.
 * Naming a rule of the exercise would then mislead. Undefined if there is no such fault.
 */
export function basicFault(runs: readonly TestRun[]): string | undefined {
  const [first] = runs;
  if (!first) return undefined;
  // A test that expects no output cannot show whether the solution reads or prints.
  const telling = runs.filter(({ test }) => test.expected.trim() !== "");
  const outputVaries = telling.some(({ run }) => run.stdout !== first.run.stdout);
  if (outputVaries) return undefined;
  const allAre = (wanted: Verdict): boolean => telling.every(({ verdict }) => verdict === wanted);
  const isSilent = runs.every(({ run }) => run.stdout.trim() === "");
  if (isSilent && allAre("wrong-answer")) {
    return "A solution reads its input and prints its answers, and this one prints nothing at all";
  }
  if (isSilent && allAre("runtime-error")) {
    return "A solution must start without crashing, and this one crashes before it prints anything";
  }
  if (isSilent) return undefined;
  const answers = new Set(runs.map(({ test }) => test.expected));
  if (answers.size < 2 || !allAre("wrong-answer") || first.difference?.line !== 1) return undefined;
  return "A solution reads its input, and this one seems to read nothing: it prints the same for every test";
}
