/** Runs a problem's output validator, as the problem package format says. */
import { cpSync, lstatSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "../files/folder.js";
import { prepare } from "../languages/index.js";
import type { BuildContext } from "../languages/language.js";
import type { OutputValidator, Test } from "../model/problem.js";
import { isError, type ValidatorMessages } from "../model/result.js";
import { JUDGE_FOLDER, shell, TOOL_LIMITS, type Launch, type Run } from "../running/launch.js";
import { Runner } from "../running/runner.js";
import { runTool } from "../running/tools.js";
import { orUndefined, ProblemError } from "../support/errors.js";
import { linesOf } from "../support/lines.js";

const ACCEPTED = 42;
const WRONG_ANSWER = 43;
const EXECUTABLE = 0o755;
const MESSAGE_KEPT = 1000;
const FILES = {
  input: `${JUDGE_FOLDER}/test.in`,
  answer: `${JUDGE_FOLDER}/test.ans`,
  // The package format says that this path ends with a slash.
  feedback: `${JUDGE_FOLDER}/feedback/`,
};

/** A link is not followed, since it could lead out of the sandbox. */
function readMessage(folder: string, name: string): string {
  const file = path.join(folder, FILES.feedback, name);
  const isOwn = orUndefined(() => realpathSync(file)) === file && lstatSync(file).isFile();
  return isOwn ? readFileSync(file, "utf8").trim().slice(0, MESSAGE_KEPT) : "";
}

export class Validator {
  readonly #program: OutputValidator;
  readonly #context: BuildContext;
  #ready: Promise<Launch> | undefined;

  constructor(program: OutputValidator, context: BuildContext) {
    this.#program = program;
    this.#context = context;
  }

  /**
   * Gives the validator's messages if it refuses the output, or undefined if the output is right.
   * Throws if the validator itself does not work, which is never the student's fault.
   */
  async refusalOf(
    runner: Runner,
    test: Test,
    output: string,
  ): Promise<ValidatorMessages | undefined> {
    this.#ready ??= this.#buildAndTry();
    return this.#ask(runner, await this.#ready, test, output);
  }

  /**
   * Builds the validator and tries it on one test. If it always hangs, we find that out once here,
   * instead of waiting for it with every student.
   */
  async #buildAndTry(): Promise<Launch> {
    const { runner, tests } = this.#context;
    const launch = await this.#build(runner.workspace.create());
    for (const test of tests.slice(0, 1)) await this.#ask(runner, launch, test, test.expected);
    return launch;
  }

  #mistake(cause: string): ProblemError {
    return new ProblemError(`the problem has a mistake: ${this.#program.name} ${cause}`);
  }

  async #build(folder: string): Promise<Launch> {
    const { files } = this.#program;
    if (files.has("build") || files.has("run")) return this.#buildByScript(folder);
    // The validator is built as a plain program. The problem's demands on solutions do not apply to
    // it.
    const plain: BuildContext = {
      ...this.#context,
      problem: { id: this.#context.problem.id, tests: () => [] },
      unitTests: undefined,
      through: "main",
      command: undefined,
      build: undefined,
    };
    const { program, findings } = await prepare(files, plain, folder);
    if (program) return program;
    throw this.#mistake(`does not build: ${findings.find(isError)?.message ?? ""}`);
  }

  async #buildByScript(folder: string): Promise<Launch> {
    const { files } = this.#program;
    writeFiles(folder, files, EXECUTABLE);
    const script = (name: string): Launch => ({
      command: shell(`./${name} "$@"`).concat(name),
      folder,
      purpose: "build",
    });
    const run = files.has("build")
      ? await runTool(this.#context.runner, script("build"))
      : undefined;
    if (run && run.status !== 0) {
      throw this.#mistake(`does not build: ${run.stderr.trim().slice(0, MESSAGE_KEPT)}`);
    }
    return script("run");
  }

  #ask(
    runner: Runner,
    built: Launch,
    test: Test,
    output: string,
  ): Promise<ValidatorMessages | undefined> {
    return runner.workspace.lend(async (folder) => {
      cpSync(built.folder, folder, { recursive: true, verbatimSymlinks: true });
      const cwd = path.join(folder, built.subfolder ?? "");
      mkdirSync(path.join(cwd, FILES.feedback), { recursive: true });
      writeFiles(cwd, [
        [FILES.input, test.input],
        [FILES.answer, test.expected],
      ]);
      const args = [FILES.input, FILES.answer, FILES.feedback, ...(test.validatorArgs ?? [])];
      const launch: Launch = {
        ...built,
        command: [...built.command, ...args],
        folder,
        purpose: "build",
      };
      const limits = { ...TOOL_LIMITS, seconds: this.#program.seconds };
      const run = await runner.run(launch, output, { limits });
      if (run.limit === undefined && run.status === ACCEPTED) return undefined;
      if (run.limit !== undefined || run.status !== WRONG_ANSWER) throw this.#failure(run, test);
      return {
        forStudent: readMessage(cwd, "teammessage.txt"),
        forInstructor: readMessage(cwd, "judgemessage.txt"),
      };
    });
  }

  #failure({ limit, status, stderr }: Run, { name }: Test): ProblemError {
    if (limit === "time" || limit === "waiting") {
      return this.#mistake(
        `did not end on the test ${name}; if it needs more than ${this.#program.seconds} s, set validation_time under limits in problem.yaml`,
      );
    }
    const ending = limit ? `ran into its ${limit} limit` : `ended with status ${status}`;
    const complaint = linesOf(stderr.trim())
      .slice(-1)
      .map((line) => `: ${line.slice(0, MESSAGE_KEPT)}`);
    return this.#mistake(
      `${ending} on the test ${name}, and must end with ${ACCEPTED} (right) or ${WRONG_ANSWER} (wrong)${complaint.join("")}`,
    );
  }
}
