import {
  createGrader,
  gradescopeReport,
  openOutputFiles,
  studentPage,
  type Grader,
  type GraderOptions,
  type OutputFile,
  type Problem,
  type Result,
  type SecrecyOptions,
} from "@games/grader";
import path from "node:path";
import type { ExitStatus } from "../failure.js";
import { agreesToRunOwnWork } from "./own-work.js";
import { printResult } from "./print-result.js";
import { print, watch } from "./terminal.js";

export interface CheckFlags extends Omit<GraderOptions, "problem">, SecrecyOptions {
  readonly verbose?: true;
  readonly json?: true;
  readonly force?: true;
  readonly pack?: string;
  readonly html?: string;
  readonly gradescope?: string;
}

async function pack(
  grader: Grader,
  source: string | undefined,
  output: OutputFile,
  file: string,
): Promise<void> {
  if (source === undefined) throw new Error("--pack needs a submission with Java sources");
  const { zip, sources, withLostComments } = await grader.pack(source);
  output.write(zip);
  print(`Wrote ${file}, with ${sources} sources.\n`, 2);
  if (withLostComments.length > 0) {
    print(
      `In that zip, "?" stands for the letters that are not UTF-8 in the comments of ${withLostComments.join(", ")}. To keep them, name their code page with --encoding.\n`,
      2,
    );
  }
}

export function check(
  problem: Problem,
  source: string | undefined,
  flags: CheckFlags,
): Promise<ExitStatus> {
  if (source === undefined && flags.cmd === undefined) {
    throw new Error("check needs a folder, a zip, a source file or --cmd");
  }
  const files = { "--html": flags.html, "--gradescope": flags.gradescope, "--pack": flags.pack };
  const inputs = {
    "the submission": source,
    "--tests": flags.tests,
    "the problem": problem.source,
  };
  const outputs = openOutputFiles(files, { inputs, force: flags.force });
  const hidden = Object.values(files).filter((file) => file !== undefined);
  const forStudent = !flags.showTests && (flags.html ?? flags.gradescope) !== undefined;

  return watch(flags, async ({ signal, onProgress, onLog, stopProgress }) => {
    const options = { ...flags, problem, hidden, onLog };
    let grader = await createGrader(options);
    let result: Result;
    try {
      const needsSandbox = (source ?? problem.source) !== undefined;
      if (needsSandbox && (await agreesToRunOwnWork(grader))) {
        await grader.close();
        grader = await createGrader({ ...options, sandbox: false });
      }
      const upload = outputs.get("--pack");
      if (upload) await pack(grader, source, upload, flags.pack ?? "");
      result = await grader.mark(source, { signal, onProgress, forStudent });
    } finally {
      await grader.close();
    }
    stopProgress();

    const student = path.basename(path.resolve(source ?? "."));
    outputs.get("--html")?.write(studentPage(result, `${student}: ${problem.id}`, flags));
    outputs.get("--gradescope")?.write(gradescopeReport(result, flags));
    return printResult(result, flags);
  });
}
