/** A failed script in words. */
import { nameCharacter, visible } from "@games/core/text";
import type { Counterexample, Difference } from "../model/result.js";
import { linesOf } from "../support/lines.js";
import { clip, indent, plain, type Line } from "./lines.js";

const SCRIPT_LINES_SHOWN = 60;
const SCRIPT_COLUMNS_SHOWN = 700;
const STDERR_LINES_SHOWN = 15;
const OUTPUT_LINES_SHOWN = 10;
/** Characters shown on each side of the first wrong one. */
const CONTEXT = 70;

function excerpt(text: string | null, column: number): string {
  if (text === null) return "nothing more";
  const characters = Array.from(text);
  const from = Math.max(0, column - CONTEXT);
  const to = column + CONTEXT;
  const shown = visible(characters.slice(from, to).join(""));
  return `"${from > 0 ? "…" : ""}${shown}${characters.length > to ? "…" : ""}"`;
}

function describeDifference({ line, expected, actual }: Difference): Line[] {
  const wanted = Array.from(expected ?? "");
  const given = Array.from(actual ?? "");
  let column = 0;
  while (column < wanted.length && wanted[column] === given[column]) column++;
  const name = (character: string | undefined): string =>
    character === undefined ? "the end of the line" : nameCharacter(character);
  const lines: Line[] = [
    { text: `expected: ${excerpt(expected, column)}`, tone: "good" },
    { text: `actual:   ${excerpt(actual, column)}`, tone: "bad" },
  ];
  if (expected === actual) {
    lines.push(plain("this checker takes only numbers, and this line is not one"));
  } else if (expected !== null && actual !== null) {
    lines.push(
      plain(
        `at column ${column + 1}: expected ${name(wanted[column])}, got ${name(given[column])}`,
      ),
    );
  }
  return [plain(`First difference, on line ${line} of the output:`), ...indent(lines)];
}

function describeScript(found: Counterexample): Line[] {
  const { input, inputLine, minimal, test, disguised } = found;
  const origin = disguised ? "made from a secret test, with other data" : `from the test ${test}`;
  const lines = linesOf(input);
  if (lines.length === 0) return [plain(`It shows with no input at all (${origin}).`)];
  // A long script is shown up to the line after the one that went wrong.
  const from = Math.max(0, (inputLine ?? 0) + 1 - SCRIPT_LINES_SHOWN);
  const shown = lines.slice(from, from + SCRIPT_LINES_SHOWN).map((line, at): Line => {
    const text = visible(clip(line, SCRIPT_COLUMNS_SHOWN));
    return from + at + 1 === inputLine
      ? { text: `> ${text}`, tone: "heading" }
      : plain(`  ${text}`);
  });
  if (lines.length > shown.length) {
    shown.push({
      text: `  (${shown.length} of its ${lines.length} lines${disguised ? "" : "; --json has them all"})`,
      tone: "faint",
    });
  }
  const subject = found.call ? "call" : "script";
  const heading = minimal
    ? `Smallest ${subject} that shows it`
    : `A ${subject} that shows it, perhaps not the smallest`;
  return [plain(`${heading} (${origin}):`), ...shown];
}

const details = (heading: string, lines: readonly string[]): Line[] =>
  lines.length === 0 ? [] : [plain(heading), ...indent(lines.map((line) => plain(clip(line))))];

function describeWithheld({ test, ending, stderr }: Counterexample): Line[] {
  const how = ending ?? "printed something else than was expected";
  const crash = stderr === "" ? "" : `: ${stderr}`;
  return [
    { text: `On the test ${test}, the solution ${how}${crash}.`, tone: "bad" },
    plain("That test is secret, so its input and output are not shown."),
  ];
}

const outputOf = (text: string): string[] =>
  text.trim() === ""
    ? ["(nothing)"]
    : linesOf(text.trimEnd())
        .slice(0, OUTPUT_LINES_SHOWN)
        .map((line) => visible(line));

function describeRefusal({ validator, expected, actual }: Counterexample): Line[] {
  if (!validator) return [];
  return [
    { text: "The problem's validator does not accept the output.", tone: "bad" },
    ...details("It says:", [...linesOf(validator.forStudent), ...linesOf(validator.forInstructor)]),
    ...details("The output:", outputOf(actual)),
    ...details("The problem's own answer, which may be one of many:", outputOf(expected)),
  ];
}

/**
 * Shows the expected and the actual value of a function call, as Python prints them, with no quotes
 * added.
 */
function describeValues({ expected, actual, stderr }: Counterexample): Line[] {
  const exception = actual.startsWith("raises ") ? linesOf(stderr.trimEnd()).at(-1) : undefined;
  const labelled = (label: string, text: string, tone: Line["tone"]): Line[] =>
    outputOf(text).map((line, at) => ({
      text: (at === 0 ? label : "").padEnd("expected: ".length) + clip(line),
      tone,
    }));
  return indent([
    ...labelled("expected:", expected, "good"),
    ...labelled("actual:", exception === undefined ? actual : `raises ${exception}`, "bad"),
  ]);
}

export function describeCounterexample(found: Counterexample): Line[][] {
  if (found.withheld) return [describeWithheld(found)];
  const { ending, difference, stderr, reasoning } = found;
  if (found.call && ending === null) return [[...describeScript(found), ...describeValues(found)]];
  const complaints = ending === null ? [] : linesOf(stderr.trimEnd());
  return [
    describeScript(found),
    ending === null ? [] : [{ text: `The solution ${ending}.`, tone: "bad" }],
    details("Its error output:", complaints.slice(0, STDERR_LINES_SHOWN)),
    difference ? describeDifference(difference) : describeRefusal(found),
    details("How the expected line comes about:", reasoning),
  ];
}
