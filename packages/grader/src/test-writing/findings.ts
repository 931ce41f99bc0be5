/** What the tests reach and catch, in words for the instructor. */
import { baseName } from "../files/files.js";
import { commandOf } from "../grammar/grammar.js";
import type { Test } from "../model/problem.js";
import type { Scheme } from "../model/rule.js";
import { rulesIn, testedRules } from "../rules/scheme.js";
import { bestBy, groupBy } from "../support/collections.js";
import { counted } from "../support/lines.js";
import type { Step } from "./commands/search/trace.js";
import type { DropReason } from "./rivals.js";
import { describeChange } from "./source/changes.js";
import { placeOf } from "./source/code.js";
import type { Unreached } from "./source/messages.js";
import type { Trial } from "./strength.js";

export interface Findings {
  readonly trials: readonly Trial[];
  readonly unreached: readonly Unreached[];
  /** Lines of drafts, by the reason why they were dropped. */
  readonly dropped?: ReadonlyMap<DropReason, readonly string[]>;
  /** Set if the dropped items are whole inputs or calls, and not single lines. */
  readonly droppedUnit?: "input" | "call";
  /** Answers that the reference follows with an empty line, though no example has one. */
  readonly beforeBlankLines?: readonly Step[];
}

const REASONS: Readonly<Record<DropReason, string>> = {
  crash: "the reference crashed",
  hang: "the reference did not end",
  "runtime text": "the reference printed a runtime's own error text",
  "avoided line": "the reference printed an empty line, or another line to avoid",
  varies: "the reference answered differently in a second run",
  "other reference": "the references differed",
  refused: "the output validator refused the reference's output",
  tie: "the answer rested on the order of equal items",
  "no such name": "the reference has no answer for a name that does not exist",
  "two rules": "the line broke two rules at once",
  rounding: "the answer rested on how a number is rounded",
  "no output": "the reference printed nothing",
  "too long": "the output was very long",
  unclear: "a name could not be told from the words of the answer",
};
const RAISED = "the reference raised an exception that no doctest shows";
const TEXT_SHOWN = 80;

const section = (heading: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : ["", heading, ...items.map((item) => `  ${item}`)];

const shown = (text: string): string =>
  JSON.stringify(text.length > TEXT_SHOWN ? `${text.slice(0, TEXT_SHOWN)}…` : text);

const shortest = (lines: readonly string[]): string =>
  bestBy(lines, (line) => -line.length)[0] ?? "";

function describeRules(scheme: Scheme | undefined, tests: readonly Test[]): string[] {
  if (!scheme) return ["", "There are no rules, so each test passes or fails whole."];
  const rules = new Set([...scheme.rules, ...testedRules(scheme, tests)]);
  const items = [...rules].map((rule) => {
    const count = tests.filter((test) => rulesIn(scheme, test).includes(rule)).length;
    const tested = count === 0 ? "NO TEST" : counted(count, "test");
    return `${counted(rule.points, "point").padEnd("10 points".length)} ${tested.padEnd("100 tests".length)} ${rule.name}`;
  });
  return section(`${counted(rules.size, "rule")}, with the tests that have each:`, items);
}

function describeTrials(trials: readonly Trial[]): string[] {
  if (trials.length === 0) {
    return ["", "The reference has no comparison, operator or constant to try the tests against."];
  }
  const survivors = trials.filter(({ caughtBy }) => !caughtBy).map(({ change }) => change);
  const caught = trials.length - survivors.length;
  const share = Math.floor((100 * caught) / trials.length);
  const total = `The tests catch ${caught} of ${trials.length} small changes to the reference (${share}%).`;
  if (survivors.length === 0) return ["", total];
  const inOrder = survivors.sort(
    (a, b) => a.file.name.localeCompare(b.file.name, "en") || a.from - b.from,
  );
  return section(
    `${total} These pass every test; add a test for each one that the statement calls wrong:`,
    inOrder.map(
      (change) =>
        `${baseName(change.file.name)}:${placeOf(change.file, change.from).line}: ${describeChange(change)}`,
    ),
  );
}

function describeDoubts({ beforeBlankLines = [], dropped, droppedUnit }: Findings): string[] {
  if (droppedUnit) return [];
  const blanks = [...groupBy(beforeBlankLines, ({ outcome }) => outcome.command)].map(
    ([command, [step]]) =>
      `It prints an empty line after its answer to ${command}, ${shown(step?.answer.at(-1) ?? "")}. So that answer is tested only at the end of a script, where the line does not count.`,
  );
  const failures = (["crash", "hang", "runtime text", "varies"] as const).flatMap((reason) => {
    // Which line was to blame is sometimes a guess, so only the commonest command is named.
    const [commonest] = bestBy(
      [...groupBy(dropped?.get(reason) ?? [], commandOf)],
      ([, lines]) => lines.length,
    );
    if (!commonest) return [];
    return `On some scripts with ${commonest[0]}, ${REASONS[reason]}. Those cases have no test, though the statement may have a rule for them.`;
  });
  return section("Where the reference may be wrong:", [...blanks, ...failures]);
}

export function describeDrops({ dropped, droppedUnit }: Findings): string[] {
  const reasons = droppedUnit === "call" ? { ...REASONS, "runtime text": RAISED } : REASONS;
  const drops = [...(dropped ?? [])].map(
    ([reason, lines]) =>
      `${counted(lines.length, droppedUnit ?? "line")}: ${reasons[reason]}, as on ${shown(shortest(lines))}`,
  );
  const subject = droppedUnit
    ? "Drafts that were dropped"
    : "Lines that were dropped from the drafts";
  return section(`${subject} as unfair:`, drops);
}

/** `tests` are those that are scored. */
export function describeTests(
  findings: Findings,
  scheme: Scheme | undefined,
  tests: readonly Test[],
): string[] {
  const { unreached, trials } = findings;
  const messages = unreached.map(
    ({ file, line, message, reason }) => `${baseName(file)}:${line}: ${shown(message)}: ${reason}`,
  );
  return [
    ...describeRules(scheme, tests),
    ...(messages.length === 0
      ? ["", "Every message in the reference is printed by a test."]
      : section("Messages in the reference that no test prints:", messages)),
    ...describeTrials(trials),
    ...describeDrops(findings),
    ...describeDoubts(findings),
  ];
}
