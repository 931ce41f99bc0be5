import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { initProblem } from "../authoring/init.js";
import { fileOf, folderOf, scratch } from "../grader.test-support.js";

const run = (program, input) =>
  spawnSync(process.execPath, [program], { input, encoding: "utf8", timeout: 20_000 }).stdout;

/** Runs init on a program and its answers to these inputs. */
export async function initFrom(source, inputs, { others = [], ...options } = {}) {
  const reference = fileOf("main.mjs", source);
  const pairs = inputs.flatMap((input, at) => [
    [`${at + 1}.in.txt`, input],
    [`${at + 1}.out.txt`, run(reference, input)],
  ]);
  const folder = path.join(scratch(), "problem");
  const examples = folderOf(Object.fromEntries(pairs));
  const { summary } = await initProblem(folder, {
    reference: [reference, ...others],
    examples,
    ...options,
  });
  const read = (name) => readFileSync(path.join(folder, name), "utf8");
  const secrets = () =>
    readdirSync(path.join(folder, "data/secret"))
      .filter((name) => name.endsWith(".in"))
      .map((name) => `data/secret/${name}`);
  return {
    summary: summary.join("\n"),
    folder,
    read,
    tests: () =>
      secrets().map((name) => ({ input: read(name), expected: read(name.replace(".in", ".ans")) })),
  };
}

/** The faults that no written test shows. */
export async function missedFaults({ reference, examples, faults }, seed = 1) {
  const tests = (await initFrom(reference, examples, { seed })).tests().reverse();
  const isCaught = ([name, from, to]) => {
    const faulty = reference.replaceAll(from, to);
    if (faulty === reference) throw new Error(`the fault "${name}" changes nothing`);
    const program = fileOf("faulty.mjs", faulty);
    return tests.some(
      ({ input, expected }) => run(program, input).trimEnd() !== expected.trimEnd(),
    );
  };
  return faults.filter((fault) => !isCaught(fault)).map(([name]) => name);
}
