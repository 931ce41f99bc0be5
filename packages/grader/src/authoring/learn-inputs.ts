/** What kind of input an exercise has: commands, calls, or some other shape. */
import { itemAt } from "@games/core";
import { commandsIn, inferFrame } from "../grammar/examples.js";
import { commandOf, type Grammar } from "../grammar/grammar.js";
import { languageOf } from "../languages/index.js";
import type { Test } from "../model/problem.js";
import type { Shape } from "../shapes/shape.js";
import { distinct } from "../support/collections.js";
import { counted, linesOf, listOf } from "../support/lines.js";
import { inferGrammar } from "../test-writing/commands/infer.js";
import type { Hints } from "../test-writing/commands/widen.js";
import { inferCalls } from "../test-writing/shapes/infer-calls.js";
import { inferShape } from "../test-writing/shapes/infer-shape.js";
import { isNumeral } from "../test-writing/shapes/vocabulary.js";
import { constantsIn, possibleKeywords, wordsInStrings } from "../test-writing/source/code.js";
import type { Ask, WhiteBox } from "../test-writing/white-box.js";
import type { Examples } from "./examples.js";

const LONGEST_NAME = 300;
const LONGEST_SHORT_NAME = 15;
const LINES_DESCRIBED = 8;

function hintsFrom({ code }: WhiteBox): Hints {
  const needsShortNames = code.some(({ name }) => languageOf(name)?.needsShortNames);
  return {
    constants: constantsIn(code),
    keywords: possibleKeywords(code),
    longestName: needsShortNames ? LONGEST_SHORT_NAME : LONGEST_NAME,
  };
}

/**
 * Whether the examples could be lists of commands. They are not if they start with a line of data,
 * such as `Milk!Bread`, whose first word is not one of the reference's commands.
 */
function mayBeScripts(examples: readonly Test[], { code }: WhiteBox): boolean {
  const inputs = examples.map(({ input }) => input);
  const frame = inferFrame(inputs);
  const scripts = inputs.map((input) => commandsIn(frame, input));
  const later = scripts.flatMap((lines) => lines.slice(1)).map(commandOf);
  const known = new Set([...wordsInStrings(code), ...later].map((word) => word.toLowerCase()));
  const firsts = scripts.flatMap((lines) => lines.slice(0, 1));
  const hasArguments = scripts.flat().some((line) => line !== commandOf(line));
  const isFramed = frame.countsLines || frame.lastLine !== undefined;
  const isFixed =
    !isFramed &&
    scripts.length > 1 &&
    distinct(scripts.map(({ length }) => length)).length === 1 &&
    itemAt(scripts, 0).length <= 2;
  return (
    hasArguments && !isFixed && firsts.some((line) => known.has(commandOf(line).toLowerCase()))
  );
}

export async function learnInputs(
  box: WhiteBox,
  { tests, calls }: Examples,
  hasController: boolean,
): Promise<Grammar | Shape | undefined> {
  const ask: Ask = (input) => box.references.answer(input);
  if (calls) return inferCalls(calls, box.code, ask);
  const grammar =
    hasController || mayBeScripts(tests, box)
      ? await inferGrammar(tests, ask, hintsFrom(box))
      : undefined;
  return grammar ?? inferShape(tests, box.code, ask);
}

function describeLine(line: string): string {
  const cells = line.trim().split(/\s+/);
  const numbers = cells.filter(isNumeral).length;
  if (line.trim() === "") return "nothing";
  if (numbers === cells.length) return counted(numbers, "number");
  return numbers === 0
    ? counted(cells.length, "word")
    : `${counted(cells.length - numbers, "word")} and ${counted(numbers, "number")}`;
}

/** For examples whose shape is not known: what they have, and what to write. */
export function describeUnknownShape(
  examples: readonly Test[],
  folder: string,
  hasGuess: boolean,
): string[] {
  const seen = examples.slice(0, LINES_DESCRIBED).map(({ name, input }) => {
    const lines = linesOf(input.trimEnd()).map(describeLine);
    return `  ${name}.in has ${counted(lines.length, "line")}: ${listOf(lines, LINES_DESCRIBED)}`;
  });
  const command = `games-judge generate --problem ${folder}`;
  return [
    "No tests were written, because the shape of the input is not clear. This is what the examples have:",
    ...seen,
    hasGuess
      ? "grading.yaml has a guess under input, but no draft of it was a fair test. Correct it, as in this example:"
      : "Describe the input in grading.yaml. For a count and then that many numbers, the lines are:",
    "  input:",
    "    - <n>",
    "    - times: n",
    "      lines: [<value>]",
    "  kinds:",
    "    n: { from: 1, to: 10 }",
    "    value: { from: -100, to: 100 }",
    `Then run: ${command}`,
    "You can also put inputs of your own in data/secret, as X.in. The same command writes their answers.",
  ];
}
