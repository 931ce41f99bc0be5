import path from "node:path";
import type { ExitStatus } from "../failure.js";
import { createContext, isDotnetRun, problemInputs, type GradingFlags } from "../grader/context.js";
import { pack } from "../grader/pack.js";
import { loadSubmission } from "../intake/submission.js";
import { mark, type Stage } from "../marking/mark.js";
import type { Problem } from "../model/problem.js";
import type { Marked } from "../model/result.js";
import { givenFiles, openOutputs } from "../outputs/outputs.js";
import { isFolder } from "../problems/index.js";
import { toGraded } from "../reports/class-results.js";
import { toGradescope } from "../reports/gradescope.js";
import { studentPage } from "../reports/student-page.js";
import { agreesToRunOwnWork } from "./own-work.js";
import { exitOnSignals, print, printLines, Progress } from "./terminal.js";

export interface CheckFlags extends GradingFlags {
  readonly json?: true;
  readonly force?: true;
  readonly pack?: string;
  readonly html?: string;
  readonly gradescope?: string;
}

/** Control and text-direction characters, which JSON does not escape and a terminal would obey. */
const UNSAFE_IN_A_TERMINAL = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

function toJson(value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(UNSAFE_IN_A_TERMINAL, escape)}\n`;
}

/** Leaves out what is kept only for the other reports. */
function asDocumented(result: Marked): object {
  const findings = result.findings.map((finding) => ({
    ...finding,
    demand: undefined,
    forStudent: undefined,
  }));
  return { ...result, findings, wrongAnswers: undefined, studentsExample: undefined };
}

function showStage(progress: Progress, stage: Stage): void {
  if (stage.name === "testing") progress.show("Testing", stage.done, stage.total);
  else if (stage.name === "building") progress.show("Building");
  else progress.show("Looking for the smallest script that fails");
}

export async function check(
  problem: Problem,
  given: string | undefined,
  flags: CheckFlags,
): Promise<ExitStatus> {
  if (given === undefined && flags.cmd === undefined) {
    throw new Error("check needs a folder, a zip, a source file or --cmd");
  }
  const { html, gradescope } = flags;
  const source = given ?? (isDotnetRun(flags) ? "." : undefined);
  const targets = givenFiles({ "--html": html, "--gradescope": gradescope, "--pack": flags.pack });
  const inputs = [...givenFiles({ "the submission": source }), ...problemInputs(problem, flags)];
  const outputs = openOutputs(targets, { inputs, force: flags.force });
  const progress = new Progress();
  exitOnSignals(() => {
    progress.stop();
  });
  const privateFiles = [...inputs, ...targets].map(({ file }) => file);
  let context = await createContext(problem, flags, privateFiles);
  const needsSandbox = source !== undefined || isFolder(problem);
  if (needsSandbox && (await agreesToRunOwnWork(context.runner))) {
    context = await createContext(problem, { ...flags, sandbox: false });
  }
  const submission = source === undefined ? undefined : await loadSubmission(source, context);
  const upload = outputs.get("--pack");
  if (upload) await pack(submission?.files, upload, context);

  const showsTests = flags.showTests === true;
  const hasStudentReaders = !showsTests && (html ?? gradescope) !== undefined;
  const result = await mark({ ...context, hasStudentReaders }, submission, (stage) => {
    showStage(progress, stage);
  });
  progress.stop();
  const graded = toGraded(path.basename(path.resolve(source ?? ".")), result, { showsTests });
  outputs.get("--html")?.write(studentPage(graded, problem.id));
  const hiddenTests = context.tests.filter(({ isSecret }) => isSecret && !showsTests);
  outputs.get("--gradescope")?.write(toGradescope(graded, hiddenTests));
  if (flags.json) print(toJson(asDocumented(result)));
  if (result.verdict === "judge-error") throw new Error(`judge-error: ${graded.fault}`);
  if (!flags.json) printLines(graded.report);
  return result.verdict === "accepted" ? 0 : 1;
}
