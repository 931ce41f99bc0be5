import { statSync } from "node:fs";
import { decodeText } from "@games/core/text";
import { createRandom } from "@games/core";
import { readFiles } from "../files/read.js";
import type { NamedCase, Problem } from "../model/problem.js";
import { expectedOutput, scriptOf } from "./scripted.js";

export interface Test {
  readonly name: string;
  readonly input: string;
  readonly expected: string;
  /** Run, but not scored. */
  readonly sample?: boolean;
  readonly focus?: NamedCase["focus"];
}

export function testFrom(problem: Problem, { name, lines, focus }: NamedCase): Test {
  return { name, input: scriptOf(lines), expected: expectedOutput(problem, lines), focus };
}

/** Takes the problem's generators in turn, once each unless a count is given. */
export function generatedTests(problem: Problem, seed: number, count?: number): Test[] {
  const generators = Object.entries(problem.generators);
  const rounds = Math.ceil((count ?? generators.length) / generators.length);
  return Array.from({ length: rounds }, () => generators)
    .flat()
    .slice(0, count)
    .map(([name, generate], at) =>
      testFrom(problem, { name, lines: generate(createRandom(seed, at)) }),
    );
}

export function builtInTests(problem: Problem, seed: number): Test[] {
  return [
    ...problem.cases.map((named) => testFrom(problem, named)),
    ...generatedTests(problem, seed),
  ];
}

const TEST_FILE = /^(?<name>.+)\.(?:(?<input>in)|out|sol)(?:\.txt)?$/i;

/** Reads tests in SoftUni's layout from a folder or a zip. */
export async function readTests(source: string): Promise<Test[]> {
  if (TEST_FILE.test(source) && statSync(source, { throwIfNoEntry: false })?.isFile())
    throw new Error(`${source}: this is half of a test; give the folder or zip that holds it`);
  const pairs = new Map<string, { input?: string; expected?: string }>();
  for (const [file, bytes] of await readFiles(source, (name) => TEST_FILE.test(name))) {
    const { name = "", input } = TEST_FILE.exec(file)?.groups ?? {};
    const text = decodeText(bytes)?.replace(/\r+\n|\r/g, "\n");
    if (text === undefined)
      throw new Error(
        `${source}: ${file} is not UTF-8 text, or holds a NUL byte; save it as UTF-8`,
      );
    const [pair = {}, side] = [pairs.get(name), input ? "input" : "expected"] as const;
    if (side in pair)
      throw new Error(`${source}: the test ${name} has two ${input ? "inputs" : "outputs"}`);
    pairs.set(name, { ...pair, [side]: text });
  }
  if (pairs.size === 0)
    throw new Error(`${source}: no tests here; a test is X.in.txt with X.out.txt`);
  return [...pairs]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([name, { input, expected }]) => {
      if (input === undefined || expected === undefined) {
        throw new Error(
          `${source}: the test ${name} has no ${input === undefined ? "input" : "output"} file`,
        );
      }
      return { name, input, expected, sample: `${name}.`.includes(".000.") };
    });
}
