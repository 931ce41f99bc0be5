/** Telling an exercise's commands and fixed words from the names that its tests happen to use. */
import { replaceComments } from "../files/comments.js";
import { readSource } from "../files/source-text.js";
import { wordsOf } from "../grammar/tokens.js";
import { isSource } from "../intake/kinds.js";
import type { Problem, Test } from "../model/problem.js";
import { fixedTextsIn } from "../shapes/shape.js";
import { linesOf } from "../support/lines.js";

/**
 * `habitualWords` needs at least this many secret tests. With fewer, a name could be in most of
 * them by chance.
 */
const FEWEST_TO_SHOW_A_HABIT = 3;
const SAMPLED_CHARACTERS = 20_000;

/** The words of the reference's code, and of the grammar. */
function writtenWords({ solutions = [], given, scripts, encoding }: Problem): Set<string> {
  const right = solutions.filter(({ group }) => group === "accepted");
  const files = [...right.flatMap((solution) => [...solution.files]), ...(given ?? [])];
  const code = files
    .filter(([name]) => isSource(name))
    .map(([name, bytes]) =>
      replaceComments(name, readSource(name, bytes, encoding).text, () => " "),
    );
  const { forms = [], frame } = scripts?.grammar ?? {};
  const { kinds } = scripts?.grammar ?? scripts?.shape ?? {};
  const grammar = [
    ...(scripts?.remarks.keys() ?? []),
    ...forms.map(({ command }) => command),
    ...[...(kinds?.values() ?? [])].flatMap(({ words }) => words),
    frame?.lastLine ?? "",
    ...(scripts?.shape ? fixedTextsIn(scripts.shape) : []),
  ];
  return new Set(wordsOf([...code, ...grammar].join("\n")));
}

/**
 * Finds commands that the code does not mention. If at least half of the lines start with a known
 * word, every first word is taken for a command, unless it also appears later in some line.
 */
function otherCommands(inputs: readonly string[], known: ReadonlySet<string>): string[] {
  const lines = inputs.flatMap(linesOf).map(wordsOf);
  const firsts = lines.flatMap((words) => words.slice(0, 1));
  const later = new Set(lines.flatMap((words) => words.slice(1)));
  const areCommands = 2 * firsts.filter((word) => known.has(word)).length >= firsts.length;
  return areCommands ? firsts.filter((word) => !later.has(word)) : [];
}

/** The words that a sample has, and most of the secret tests too. */
function habitualWords(samples: readonly string[], secrets: readonly string[]): string[] {
  if (secrets.length < FEWEST_TO_SHOW_A_HABIT) return [];
  const wordsOfEach = secrets.map((input) => new Set(wordsOf(input)));
  return [...new Set(samples.flatMap(wordsOf))].filter(
    (word) => 2 * wordsOfEach.filter((words) => words.has(word)).length > secrets.length,
  );
}

/**
 * Finds the exercise's commands and fixed words. The tests are searched as well as the code,
 * because the code may handle one command in a final `else` without ever naming it.
 */
export function findKeywords(problem: Problem, tests: readonly Test[]): Set<string> {
  const inputsOf = (some: readonly Test[]): string[] =>
    some.map(({ input }) => input.slice(0, SAMPLED_CHARACTERS));
  const samples = inputsOf(tests.filter(({ isSecret }) => !isSecret));
  const secrets = inputsOf(tests.filter(({ isSecret }) => isSecret));
  const written = writtenWords(problem);
  return new Set([
    ...written,
    ...otherCommands([...samples, ...secrets], written),
    ...habitualWords(samples, secrets),
  ]);
}
