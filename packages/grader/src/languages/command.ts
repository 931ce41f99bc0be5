/** Any language at all, built and run by the user's own shell commands. */
import { NOT_INSTALLED } from "@games/core/text";
import { commonFolder, filesIn, foldersAbove, type Files } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { error } from "../model/result.js";
import { shell, type Launch } from "../running/launch.js";
import type { Runner } from "../running/runner.js";
import { explainDenials } from "../running/sandbox/denials.js";
import { ANY_OUTPUT, oncePerGrader, runKnownGood, runTool } from "../running/tools.js";
import { JudgeError } from "../support/errors.js";
import { LOG_KEPT } from "./compiled.js";
import type { BuildContext, Prepared } from "./language.js";

/** Where, and with which rights, a command runs. */
type Place = Omit<Launch, "command">;

const EXECUTABLE = 0o755;

/**
 * Some systems have a placeholder for these programs, which only offers to install them. To check
 * that a program is the real one, it is run with the argument given here.
 */
const STUBBED: Readonly<Record<string, string>> = {
  java: "-version",
  javac: "-version",
  python: "--version",
  python3: "--version",
  gcc: "--version",
  "g++": "--version",
  make: "--version",
};

const QUOTED = /"[^"]*"|'[^']*'/g;
/** `&&`, `;` and `|`. A command after `||` may never run, so it need not exist. */
const COMMAND_SEPARATOR = /&&|;|(?<!\|)\|(?!\|)/;
const FIRST_WORD = /^\s*([\w/][\w./+-]*)(?:\s|$)/;
/** Setting PATH, activating an environment or defining a function changes what a name means. */
const CHANGES_LOOK_UP = /PATH=|activate|\(\)/;

/**
 * The programs in a shell command that must be installed on this machine. Paths such as ./a.out are
 * left out, because they come with the submission.
 */
function programsIn(line: string, allLines: string): string[] {
  const commands = line.replace(QUOTED, '""').split(COMMAND_SEPARATOR);
  const checkable = CHANGES_LOOK_UP.test(line) ? commands.slice(0, 1) : commands;
  const programs = checkable.flatMap((command) => FIRST_WORD.exec(command)?.[1] ?? []);
  return programs.filter((program) => {
    if (!program.startsWith("/")) return !program.includes("/");
    // A full path that is named twice is taken for one that the commands first build, and then run.
    const timesNamed = allLines.split(program).length - 1;
    return timesNamed < 2;
  });
}

/**
 * Throws if a program is not installed. Otherwise a typo in the command would fail every student.
 */
async function checkProgram(
  runner: Runner,
  flag: string,
  program: string,
  place: Place,
): Promise<void> {
  const launch = (command: string): Launch => ({ ...place, command: shell(command) });
  const lookUp = process.platform === "win32" ? "where" : "command -v";
  const { status } = await runTool(runner, launch(`${lookUp} ${program}`));
  if (status !== 0) throw new JudgeError(`${flag} cannot run ${program}: ${NOT_INSTALLED}`);
  if (Object.hasOwn(STUBBED, program)) {
    await runKnownGood(runner, program, launch(`${program} ${STUBBED[program]}`), ANY_OUTPUT);
  }
}

/**
 * Runs a tiny shell script as a test. It fails if the `--wrap` command does not work, or if this
 * machine does not allow running files from the temporary folder.
 */
async function checkShell(runner: Runner, place: Place): Promise<void> {
  writeFiles(place.folder, [["ready", "#!/bin/sh\necho ready\n"]], EXECUTABLE);
  const command = shell(process.platform === "win32" ? "echo ready" : "./ready");
  await runKnownGood(runner, "a shell command", { ...place, command }, /ready/);
}

const checkCommands = oncePerGrader(
  (runner, { command, build }: BuildContext, purpose: Launch["purpose"]) =>
    runner.workspace.lend(async (folder) => {
      const place = { folder, purpose };
      await checkShell(runner, place);
      const lines = { "--build": build, "--cmd": command };
      for (const [flag, line = ""] of Object.entries(lines)) {
        for (const program of programsIn(line, `${build} ${command}`)) {
          await checkProgram(runner, flag, program, place);
        }
      }
    }),
);

async function runBuild(
  { runner, build }: BuildContext,
  place: Place,
): Promise<Prepared | undefined> {
  if (build === undefined) return undefined;
  const run = await runTool(runner, { ...place, command: shell(build) });
  const { status, limit, stdout, stderr } = run;
  if (status === 0 && limit === undefined) return undefined;
  const ending = limit ? `ran into its ${limit} limit` : `ended with status ${status}`;
  const log = `${stderr}${stdout}`.trim().slice(0, LOG_KEPT);
  const failure = error(`the build ${ending}\n${log}`.trim());
  return { verdict: "compile-error", findings: [failure, ...explainDenials(run, "the build")] };
}

/**
 * Removes outer folders that wrap the whole submission, so `ann/hw1/main.py` becomes `main.py`.
 * Then one command works for every student's zip. A folder is kept if the commands name it.
 */
function unwrapped(files: Files, { command = "", build = "" }: BuildContext): Files {
  const words = `${build} ; ${command}`.replaceAll(/["']/g, "").split(/\s+/);
  const names = [...files.keys()];
  let top = "";
  for (const folder of foldersAbove(commonFolder(names)).slice(1)) {
    const name = folder.slice(top.length, -1);
    const namesFolder = (written: string, at: number): boolean => {
      const word = written.replace(/^\.\//, "");
      if (word.startsWith(`${name}/`)) return true;
      // A word such as `src` in `cd src`, or `game.main` in `python -m game.main`, names the
      // folder. It does not if it is a file inside the folder, the build's output, or the program
      // to run.
      const isInside = names.some((file) => file.startsWith(folder + word));
      const isBuilt = words.some((each, place) => each === word && words[place - 1] === "-o");
      const isProgram = words[at - 1] === ";";
      const isFolderOrModule = word === name || word.startsWith(`${name}.`);
      return isFolderOrModule && !isInside && !isBuilt && !isProgram;
    };
    if (words.some(namesFolder)) break;
    top = folder;
  }
  return filesIn(files, top);
}

/** Writes the files and runs `--build` on them. Undefined means that all went well. */
export async function buildInScratch(
  files: Files,
  context: BuildContext,
  scratch: string,
): Promise<Prepared | undefined> {
  await checkCommands(context.runner, context, "test");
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
  const place = files
    ? ({ folder: scratch, purpose: "test" } as const)
    : ({ folder: process.cwd(), purpose: "in the user's folder" } as const);
  await checkCommands(runner, context, place.purpose);
  const failure = files
    ? await buildInScratch(files, context, scratch)
    : await runBuild(context, place);
  const ran = { language: "command", entry: command, through: "main" } as const;
  return failure ?? { findings: [], program: { ...place, command: shell(command), ran } };
}
