import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import { zipSync } from "fflate";
import type { ExitStatus } from "../failure.js";
import { writeFiles } from "../files/write.js";
import type { Problem } from "../model/problem.js";
import { print } from "./terminal.js";

export interface GenerateFlags {
  readonly out: string;
  readonly count: number;
  readonly seed: number;
  readonly force?: true;
}

/** A fixed date, so that a seed always gives the same bytes. */
const ZIP_DATE = "2020-01-01T12:00:00";

export async function generate(
  problem: Problem,
  { out, count, seed, force }: GenerateFlags,
): Promise<ExitStatus> {
  if (!problem.generate) throw new Error(`the problem ${problem.id} cannot write new tests`);
  const tests = await problem.generate(seed, count);
  const files = tests.flatMap(({ input, expected }, at) => {
    const name = `test.${`${at + 1}`.padStart(3, "0")}`;
    return [
      [`${name}.in.txt`, Buffer.from(input)] as const,
      [`${name}.out.txt`, Buffer.from(expected)] as const,
    ];
  });
  const zipped = /\.zip$/i.test(out);
  try {
    const inFolder = (): string[] =>
      readdirSync(out)
        .filter((name) => /^test\.\d+\.(in|out)\.txt$/.test(name))
        .map((name) => path.join(out, name));
    const earlier = !existsSync(out) ? [] : zipped ? [out] : inFolder();
    if (earlier.length > 0 && !force)
      throw new Error("there are tests here already; --force replaces them");
    for (const file of earlier) rmSync(file);
    if (zipped)
      writeFiles(path.dirname(out), [
        [path.basename(out), zipSync(Object.fromEntries(files), { mtime: ZIP_DATE })],
      ]);
    else writeFiles(out, files);
  } catch (cause) {
    throw new Error(`${out}: ${reasonOf(cause)}`, { cause });
  }
  print(`Wrote ${count} tests to ${out}.\n`);
  return 0;
}
