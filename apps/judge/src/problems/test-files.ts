import { statSync } from "node:fs";
import { decodeText } from "@games/core/text";
import { readFiles } from "../files/read.js";
import type { Test } from "../model/problem.js";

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
