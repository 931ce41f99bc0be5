/** Tests as files, in the layouts that the online judge takes and a few more like them. */
import { statSync } from "node:fs";
import { baseName, folderOf } from "../files/files.js";
import { readFiles } from "../files/read.js";
import { decodeFile, withLineFeeds } from "../files/text.js";
import type { Test } from "../model/problem.js";

type Side = "input" | "output";

interface TestFile {
  /** The same for a test's two files, but for letter case. */
  readonly name: string;
  readonly side: Side;
}

const SIDE_AT_END = /^(?<name>.+)\.(?<side>in|out|sol|ans)(?:\.txt)?$/i;
const SIDE_AT_START = /^(?<side>in|out|input|output)[._-]?(?<name>\d+)(?:\.txt)?$/i;
const SIDE_FOLDER = /(?<=^|\/)(?<side>in|out|inputs?|outputs?|expected)\/$/i;

/**
 * How SoftUni's layouts mark a sample, which is run but not scored: `t.000.001.in.txt`, `t.00.in`,
 * `t_et_1.in`.
 */
const SAMPLE_NAMES = [/\.000(\.|$)/, /(^|\D)0{2,}$/, /(^|[^a-z])et_[^_]*$/i];

const sideOf = (word: string): Side => (/^in/i.test(word) ? "input" : "output");

function parseTestFile(file: string): TestFile | undefined {
  const base = baseName(file);
  const folderSide = SIDE_FOLDER.exec(folderOf(file))?.groups?.side;
  const folder = folderOf(file).replace(SIDE_FOLDER, "");
  const named = (SIDE_AT_END.exec(base) ?? SIDE_AT_START.exec(base))?.groups;
  if (named?.name && named.side) return { name: folder + named.name, side: sideOf(named.side) };
  if (folderSide === undefined || !/^[^.]+(\.txt)?$/i.test(base)) return undefined;
  return { name: folder + base.replace(/\.txt$/i, ""), side: sideOf(folderSide) };
}

/** A test's text with plain line feeds, however it was saved. */
export function decodeTest(file: string, bytes: Uint8Array, encoding: string | undefined): string {
  return withLineFeeds(decodeFile(file, bytes, encoding));
}

export const inTestOrder = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, "en", { numeric: true });

/** Reads tests from a folder or a zip. */
export async function readTests(source: string, encoding?: string): Promise<Test[]> {
  if (parseTestFile(baseName(source)) && statSync(source, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${source}: this is half of a test; give the folder or zip that holds it`);
  }
  const pairs = new Map<string, { name: string } & Partial<Record<Side, string>>>();
  for (const [file, bytes] of await readFiles(
    source,
    (name) => parseTestFile(name) !== undefined,
  )) {
    const parsed = parseTestFile(file);
    if (!parsed) continue;
    const key = parsed.name.toLowerCase();
    const pair = pairs.get(key) ?? { name: parsed.name };
    if (parsed.side in pair) {
      throw new Error(`${source}: the test ${pair.name} has two ${parsed.side}s`);
    }
    pairs.set(key, { ...pair, [parsed.side]: decodeTest(`${source}: ${file}`, bytes, encoding) });
  }
  if (pairs.size === 0) {
    throw new Error(`${source}: no tests here; a test is X.in.txt with X.out.txt`);
  }
  return [...pairs.values()].sort(inTestOrder).map(({ name, input, output }) => {
    if (input === undefined) throw new Error(`${source}: the test ${name} has no input file`);
    if (output === undefined) throw new Error(`${source}: the test ${name} has no output file`);
    const sample = SAMPLE_NAMES.some((pattern) => pattern.test(baseName(name)));
    return { name, input, expected: output, sample };
  });
}
