/** Any language at all, built and run by the user's own shell commands. */
import { commonFolder, filesIn, foldersAbove, type Files } from "../files/files.js";
import { writeFiles } from "../files/write.js";
import { JudgeError } from "../model/judge-error.js";
import { error } from "../model/result.js";
import { NOT_INSTALLED } from "../running/execute.js";
import { shell, type Launch } from "../running/launch.js";
import type { Runner } from "../running/runner.js";
import { withScratch } from "../running/scratch.js";
import { oncePerRunner, runKnownGood, runTool } from "../running/tools.js";
import type { BuildContext, Prepared } from "./language.js";

const EXECUTABLE = 0o755;
const LOG_KEPT = 4000;

/** Programs for which systems ship a stub, and an argument on which the real one succeeds. */
const STUBBED: Readonly<Record<string, string>> = {
  java: "-version",
  javac: "-version",
  python: "--version",
  python3: "--version",
  gcc: "--version",
  "g++": "--version",
  make: "--version",
};

/** The installed programs that a line starts. A path such as ./a.out may be the student's own file. */
function programsIn(line: string, allLines: string): string[] {
  const commands = line.replace(/"[^"]*"|'[^']*'/g, '""').split(/&&|;|(?<!\|)\|(?!\|)/);
  // After these, a later command may be found where the grader would not look.
  const changesPath = /PATH=|activate|\(\)/.test(line);
  const programs = commands
    .slice(0, changesPath ? 1 : undefined)
    .flatMap((command) => /^\s*([\w/][\w./+-]*)(?:\s|$)/.exec(command)?.[1] ?? []);
  const isBuiltHere = (program: string): boolean => allLines.split(program).length > 2;
  return programs.filter((program) =>
    program.startsWith("/") ? !isBuiltHere(program) : !program.includes("/"),
  );
}

/** A mistyped or missing program would otherwise fail every student. */
async function checkProgram(
  runner: Runner,
  flag: string,
  program: string,
  folder: string,
): Promise<void> {
  const launch = (command: string): Launch => ({
    command: shell(command),
    folder,
    purpose: "test",
  });
  const lookUp = process.platform === "win32" ? "where" : "command -v";
  const { status } = await runTool(runner, launch(`${lookUp} ${program}`));
  if (status !== 0) throw new JudgeError(`${flag} cannot run ${program}: ${NOT_INSTALLED}`);
  if (Object.hasOwn(STUBBED, program))
    await runKnownGood(runner, program, launch(`${program} ${STUBBED[program]}`), /^/);
}

/** This fails under a wrapper that does not work, or where temporary files may not be run. */
async function checkShell(runner: Runner, folder: string): Promise<void> {
  writeFiles(folder, [["ready", "#!/bin/sh\necho ready\n"]], EXECUTABLE);
  const command = shell(process.platform === "win32" ? "echo ready" : "./ready");
  await runKnownGood(runner, "a shell command", { command, folder, purpose: "test" }, /ready/);
}

const checkCommands = oncePerRunner((runner, { command, build }: BuildContext) =>
  withScratch(async (folder) => {
    await checkShell(runner, folder);
    for (const [flag, line = ""] of [
      ["--build", build],
      ["--cmd", command],
    ] as const) {
      for (const program of programsIn(line, `${build} ${command}`))
        await checkProgram(runner, flag, program, folder);
    }
  }),
);

async function runBuild(
  { runner, build }: BuildContext,
  place: Omit<Launch, "command">,
): Promise<Prepared | undefined> {
  if (build === undefined) return undefined;
  const { status, limit, stdout, stderr } = await runTool(runner, {
    ...place,
    command: shell(build),
  });
  if (status === 0 && limit === undefined) return undefined;
  const ending = limit ? `ran into its ${limit} limit` : `ended with status ${status}`;
  const log = `${stderr}${stdout}`.trim().slice(0, LOG_KEPT);
  return { verdict: "compile-error", findings: [error(`the build ${ending}\n${log}`.trim())] };
}

/** People zip the folder rather than its contents, and one command has to serve a whole class. */
function unwrapped(files: Files, { command = "", build = "" }: BuildContext): Files {
  const words = `${build} ; ${command}`.replaceAll(/["']/g, "").split(/\s+/);
  const names = [...files.keys()];
  let top = "";
  for (const folder of foldersAbove(commonFolder(names)).slice(1)) {
    const name = folder.slice(top.length, -1);
    const namesFolder = (written: string, at: number): boolean => {
      const word = written.replace(/^\.\//, "");
      if (word.startsWith(`${name}/`)) return true;
      // As in `cd src` or `python -m game.main`, unless it is a file inside or what the build writes.
      const isInside = names.some((file) => file.startsWith(folder + word));
      const isBuilt = words.some((each, place) => each === word && words[place - 1] === "-o");
      return `${word}.`.startsWith(`${name}.`) && !isInside && !isBuilt && words[at - 1] !== ";";
    };
    if (words.some(namesFolder)) break;
    top = folder;
  }
  return filesIn(files, top);
}

/** Gives the failure, if there is one. */
export async function buildInScratch(
  files: Files,
  context: BuildContext,
  scratch: string,
): Promise<Prepared | undefined> {
  await checkCommands(context.runner, context);
  // The commands may name any of the files as the program.
  writeFiles(scratch, unwrapped(files, context), EXECUTABLE);
  return runBuild(context, { folder: scratch, purpose: "build" });
}

export async function prepareCommand(
  files: Files | undefined,
  context: BuildContext,
  scratch: string,
): Promise<Prepared> {
  const { command = "", runner } = context;
  await checkCommands(runner, context);
  const place = files
    ? ({ folder: scratch, purpose: "test" } as const)
    : ({ folder: process.cwd(), purpose: "in the user's folder" } as const);
  const failure = files
    ? await buildInScratch(files, context, scratch)
    : await runBuild(context, place);
  const ran = { language: "command", entry: command, through: "main" } as const;
  return failure ?? { findings: [], program: { ...place, command: shell(command), ran } };
}
