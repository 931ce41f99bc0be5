/** Makes a problem of a reference solution that runs inside the grader, a line at a time. */
import { createRandom, type Random } from "@games/core";
import { createChecker } from "../checkers/checkers.js";
import { wordsOf } from "../grammar/tokens.js";
import type {
  Cause,
  LiveReplay,
  OutputPosition,
  Problem,
  Shrinking,
  Test,
} from "../model/problem.js";
import type { StartSession } from "../model/session.js";
import { linesOf, scriptOf } from "../support/lines.js";

/** A small script that shows one rule. */
export interface NamedCase extends Pick<Test, "name" | "focus"> {
  readonly lines: readonly string[];
}

/** Each pushes one dimension that a solution could get wrong. */
export type Generators = Readonly<Record<string, (random: Random) => string[]>>;

interface Scripts extends LiveReplay, Shrinking {
  readonly cases: readonly NamedCase[];
  readonly generators: Generators;
  /** The words that mean something after a command, in lower case. */
  readonly fixedWords: readonly string[];
}

/** What the reference prints before it reads anything, and then for each line. */
function outputsOf(start: StartSession, lines: readonly string[]): string[] {
  let printed = "";
  const session = start({
    print(text) {
      printed += text;
    },
    note: () => undefined,
    error: () => undefined,
  });
  const outputs = [printed];
  for (const line of lines) {
    printed = "";
    const wantsMore = session.feed(line);
    outputs.push(printed);
    if (!wantsMore) break;
  }
  return outputs;
}

/** The line of the script, from 1, whose output covers a place; the last line if none does. */
function lineThatPrints(outputs: readonly string[], position: OutputPosition): number {
  let line = 0;
  let column = 0;
  for (const [inputLine, output] of outputs.entries()) {
    line += output.split("\n").length - 1;
    const lastBreak = output.lastIndexOf("\n");
    column = lastBreak === -1 ? column + output.length : output.length - lastBreak - 1;
    if (line > position.line || (line === position.line && column > position.column)) {
      return inputLine;
    }
  }
  return outputs.length - 1;
}

function causeAt(
  { session, follow }: LiveReplay,
  test: Test,
  position: OutputPosition,
): Cause | undefined {
  const lines = linesOf(test.input);
  const outputs = outputsOf(session, lines);
  // A test that expects something else than the reference prints cannot be explained by it.
  if (createChecker("trim-end")(test.expected, outputs.join(""))) return undefined;
  const inputLine = lineThatPrints(outputs, position);
  const explain = follow();
  let reasoning = explain(undefined);
  for (const line of lines.slice(0, inputLine)) reasoning = explain(line);
  return { ...reasoning, inputLine };
}

export function scriptedProblem(id: string, scripts: Scripts): Problem {
  const answer = (lines: readonly string[]): string => outputsOf(scripts.session, lines).join("");
  const testOf = ({ name, lines, focus }: NamedCase): Test => ({
    name,
    input: scriptOf(lines),
    expected: answer(lines),
    focus,
  });
  const commands = scripts.cases.flatMap(({ lines }) =>
    lines.flatMap((line) => wordsOf(line).slice(0, 1)),
  );
  const generators = Object.entries(scripts.generators);

  /** Takes the generators in turn. */
  function generate(seed: number, count: number): Test[] {
    const rounds = Math.ceil(count / generators.length);
    return Array.from({ length: rounds }, () => generators)
      .flat()
      .slice(0, count)
      .map(([name, write], at) => testOf({ name, lines: write(createRandom(seed, at)) }));
  }

  return {
    id,
    tests: (seed) =>
      Promise.resolve([...scripts.cases.map(testOf), ...generate(seed, generators.length)]),
    generate: (seed, count) => Promise.resolve(generate(seed, count)),
    reference: { answer: (input) => Promise.resolve(answer(linesOf(input))) },
    keywords: new Set([...commands, ...scripts.fixedWords]),
    shrinking: scripts,
    explainer: { causeAt: (test, position) => Promise.resolve(causeAt(scripts, test, position)) },
    live: scripts,
  };
}
