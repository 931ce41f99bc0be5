import { quote, suggest } from "@games/core/text";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import type { CheckFlags } from "./commands/check.js";
import { explaining } from "./commands/explain.js";
import type { GenerateFlags } from "./commands/generate.js";
import type { GradeFlags } from "./commands/grade.js";
import { runJob, type ExitStatus } from "./failure.js";
import { CHECKER_NAMES } from "./model/checkers.js";
import { openProblem, PROBLEM_IDS } from "./problems/index.js";
import type { LiveReplay, Problem } from "./model/problem.js";
import { replay, type ReplayOptions } from "./replay/replay.js";

const MORE_HELP = `
A monsters script has one command a line:
  AddPlayer {Beginner|Advanced} {username}
  AddCard {Magic|Trap} {name}
  AddPlayerCard {username} {card}
  Fight {attacker} {enemy}
  Report
  Exit

A board-games script is 1 (tic-tac-toe) or 2 (Connect Four), then moves such as 01x or 3r.

A ship-list script has one call a line, such as "add Tug 2 0 0 across" or "getShip 0".

Exit status: 0 done, 1 the input or the solution is at fault, 2 the job could not be done.`;

function numberFrom(
  least: number,
  most: number,
  kind: "whole number" | "number" = "whole number",
): (text: string) => number {
  return (text) => {
    const value = (kind === "number" ? /^\d*\.?\d+$/ : /^\d+$/).test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${least} to ${most}.`);
  };
}

const seedOption = (): Option =>
  new Option("--seed <n>", "for the generated tests")
    .argParser(numberFrom(0, Number.MAX_SAFE_INTEGER))
    .default(1);

function withScriptFlags(command: Command): Command {
  return command
    .argument("[FILE]", "the script; standard input when absent or -")
    .option("-q, --quiet", "drop the notes; errors are still shown")
    .option("--encoding <name>", "the code page of files that are not UTF-8, such as windows-1251");
}

function withGradingFlags(command: Command): Command {
  return command
    .option("--cmd <command>", "run this shell command as the solution")
    .option("--build <command>", "run this shell command once, before the tests")
    .option("--tests <DIR|ZIP>", "your own tests, in SoftUni's layout")
    .addOption(
      new Option(
        "--through <way>",
        "test the whole program, or call its controller (default: the controller, if there is one and no --tests)",
      ).choices(["main", "classes"]),
    )
    .option("--no-structure", "skip the checks on Java's classes")
    .addOption(
      new Option("--checker <name>", "how outputs are compared")
        .choices(CHECKER_NAMES)
        .default("trim-end"),
    )
    .option(
      "--precision <digits>",
      "decimal places, for the precision checker",
      numberFrom(0, 100),
      14,
    )
    .addOption(seedOption())
    .option(
      "--time-limit <seconds>",
      "of CPU time, for each test",
      numberFrom(0.01, 3600, "number"),
      3,
    )
    .option("--memory-limit <MiB>", "for each test", numberFrom(16, 65_536), 256)
    .option("--output-limit <MiB>", "for each test", numberFrom(0.001, 256, "number"), 8)
    .option(
      "--shrink-time <seconds>",
      "for shrinking a failure; 0 skips it",
      numberFrom(0, 3600, "number"),
      15,
    )
    .option(
      "--wrap <command>",
      "run each solution under this, such as a sandbox; {dir} is its folder",
    )
    .option("--jobs <n>", "programs to run at once (default: one a core)", numberFrom(1, 256));
}

/** A mistyped command passes for a script's name, and its argument for a second script. */
function surplusError({ args: [first = "", second = ""], commands }: Command): Error {
  const hint = suggest(
    first,
    commands.map((command) => command.name()),
  );
  return new Error(
    hint === undefined
      ? `one script at a time: ${quote(second)} follows ${quote(first)}; put quotes around a name with spaces`
      : `unknown command ${quote(first)}; ${hint}`,
  );
}

function liveReplayOf({ id, live }: Problem): LiveReplay {
  if (!live) throw new Error(`the problem ${id} has no reference solution to replay`);
  return live;
}

function createProgram(finish: (status: ExitStatus) => void): Command {
  const program = new Command("games-judge")
    .description("Print the exact output that a course exercise expects, or grade solutions to it.")
    .version(APP_VERSION)
    .option(
      "--problem <id|DIR|ZIP>",
      `the exercise: ${PROBLEM_IDS.join(", ")}, or a problem of your own`,
      "monsters",
    )
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", MORE_HELP)
    .exitOverride();

  /** The grader's modules load only when one of its commands runs. */
  function action<Args extends unknown[]>(
    job: (problem: Problem, ...args: Args) => Promise<ExitStatus>,
  ): (...args: Args) => Promise<void> {
    return async (...args) => {
      const problem = await openProblem(program.opts<{ problem: string }>().problem);
      finish(await job(problem, ...args));
    };
  }
  const scriptOptions = (file: string | undefined): ReplayOptions => ({ ...program.opts(), file });

  withScriptFlags(program).action(
    action((problem, file?: string) => {
      if (program.args.length > 1) throw surplusError(program);
      return replay(liveReplayOf(problem).session, scriptOptions(file));
    }),
  );

  withGradingFlags(program.command("check"))
    .description("test one solution, and show the smallest script on which it fails")
    .argument("[SUBMISSION]", "a folder, a zip or one source file")
    .option("--json", "print the result as JSON")
    .option("--pack <OUT.zip>", "write the Java sources as the zip to upload")
    .action(
      action(async (problem, source: string | undefined, flags: CheckFlags) =>
        (await import("./commands/check.js")).check(problem, source, {
          ...program.opts(),
          ...flags,
        }),
      ),
    );

  withGradingFlags(program.command("grade"))
    .description("grade a whole class")
    .argument("<FOLDER>", "holds one folder, zip or source file for each student")
    .option("--csv <FILE>", "write the scores as CSV")
    .option("--html <FILE>", "write a self-contained report")
    .option("--junit <FILE>", "write JUnit XML")
    .action(
      action(async (problem, folder: string, flags: GradeFlags) =>
        (await import("./commands/grade.js")).grade(problem, folder, {
          ...program.opts(),
          ...flags,
        }),
      ),
    );

  program
    .command("generate")
    .description("write seeded tests in SoftUni's layout")
    .requiredOption("--out <DIR|ZIP>", "where to write them")
    .option("--count <n>", "how many", numberFrom(1, 999), 20)
    .addOption(seedOption())
    .option("--force", "replace the tests that are there")
    .action(
      action(async (problem, flags: GenerateFlags) =>
        (await import("./commands/generate.js")).generate(problem, flags),
      ),
    );

  program
    .command("explain")
    .description("replay a script, with the reasoning beside each result")
    .argument("[FILE]", "the script; standard input when absent or -")
    .action(
      action((problem, file?: string) =>
        replay(explaining(liveReplayOf(problem)), scriptOptions(file)),
      ),
    );

  // Last, or the commands would inherit it.
  return program.helpCommand(true).allowExcessArguments();
}

export function runProgram(args: string[]): Promise<void> {
  return runJob(async () => {
    let status: ExitStatus = 0;
    try {
      await createProgram((result) => (status = result)).parseAsync(args, { from: "user" });
      return status;
    } catch (error) {
      if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
      throw error;
    }
  });
}
