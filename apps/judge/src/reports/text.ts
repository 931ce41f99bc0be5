/** A result in words: the same for the terminal, the HTML page and JUnit's failure text. */
import { nameCharacter, visible } from "@games/core/text";
import { linesOf } from "../model/lines.js";
import type { CheckResult, Counterexample, Difference } from "../model/result.js";

const SCRIPT_LINES_SHOWN = 60;
const STDERR_LINES_SHOWN = 15;
const FAILED_TESTS_SHOWN = 8;
const CONTEXT = 70;

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
export const clip = (line: string, most = 200): string =>
  line.length > most ? `${line.slice(0, most)}…` : line;

function describeDifference({ line, expected, actual }: Difference): string[] {
  const [wanted, given] = [Array.from(expected ?? ""), Array.from(actual ?? "")];
  let column = 0;
  while (column < wanted.length && wanted[column] === given[column]) column++;
  const from = Math.max(0, column - CONTEXT);
  const show = (text: string | null, characters: string[]): string => {
    if (text === null) return "nothing more";
    const shown = visible(characters.slice(from, column + CONTEXT).join(""));
    return `"${from > 0 ? "…" : ""}${shown}${characters.length > column + CONTEXT ? "…" : ""}"`;
  };
  const name = (character: string | undefined): string =>
    character === undefined ? "the end of the line" : nameCharacter(character);
  const lines = [`expected: ${show(expected, wanted)}`, `actual:   ${show(actual, given)}`];
  if (expected !== null && actual !== null) {
    lines.push(
      `at column ${column + 1}: expected ${name(wanted[column])}, got ${name(given[column])}`,
    );
  }
  return [`First difference, on line ${line} of the output:`, ...indent(lines)];
}

function describeScript({ input, inputLine, minimal, test }: Counterexample): string[] {
  const lines = linesOf(input);
  const from = Math.max(0, (inputLine ?? 0) + 1 - SCRIPT_LINES_SHOWN);
  const shown = lines
    .slice(from, from + SCRIPT_LINES_SHOWN)
    .map((line, at) => `${from + at + 1 === inputLine ? ">" : " "} ${visible(clip(line, 700))}`);
  const heading = minimal
    ? "Smallest script that shows it"
    : "A script that shows it, perhaps not the smallest";
  const rest =
    lines.length > shown.length
      ? [`  (${shown.length} of its ${lines.length} lines; --json has them all)`]
      : [];
  return [`${heading} (from the test ${test}):`, ...shown, ...rest];
}

function describeCounterexample(found: Counterexample): string[][] {
  const { ending, difference, stderr, rule, reasoning } = found;
  const complaints = linesOf(stderr.trimEnd()).map((line) => clip(line));
  return [
    describeScript(found),
    ending === null ? [] : [`The solution ${ending}.`],
    ending === null || complaints.length === 0
      ? []
      : ["Its stderr:", ...indent(complaints.slice(0, STDERR_LINES_SHOWN))],
    difference ? describeDifference(difference) : [],
    rule === null ? [] : [`The rule: ${rule}.`, ...indent(reasoning.map((line) => clip(line)))],
  ];
}

function summarize({ verdict, score, tests }: CheckResult): string {
  const passed = tests.filter((test) => test.verdict === "accepted").length;
  return `${verdict}: ${tests.length === 0 ? "no test was run" : `${passed} of ${tests.length} tests passed`}, score ${score}`;
}

export function describeResult(result: CheckResult): string {
  const { findings, tests, counterexample } = result;
  const failed = tests
    .filter(({ verdict }) => verdict !== "accepted" && verdict !== "skipped")
    .map(({ name }) => name);
  const more =
    failed.length > FAILED_TESTS_SHOWN ? ` and ${failed.length - FAILED_TESTS_SHOWN} more` : "";
  const unfinished = tests.filter(({ verdict }) => verdict === "skipped").length;
  const skipped =
    unfinished > 0
      ? [`Since it hangs, ${unfinished} more ${unfinished === 1 ? "was" : "were"} not waited for.`]
      : [];
  const sections = [
    [
      summarize(result),
      ...(failed.length > 0
        ? [`Failed: ${failed.slice(0, FAILED_TESTS_SHOWN).join(", ")}${more}`]
        : []),
      ...skipped,
    ],
    ...(counterexample ? describeCounterexample(counterexample) : []),
    findings
      .toSorted((a, b) => a.severity.localeCompare(b.severity, "en"))
      .map(({ severity, message }) => `${severity}: ${message.replace(/\r?\n/g, "\n  ")}`),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
