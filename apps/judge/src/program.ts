import { encodingName, quote, suggest } from "@games/core/text";
import type { Problem } from "@games/grader";
import type { AuthoringOptions, GenerateOptions, InitOptions } from "@games/grader/authoring";
import { Command, CommanderError } from "commander";
import type { CheckFlags } from "./commands/check.js";
import { explaining } from "./commands/explain.js";
import {
  collect,
  numberFrom,
  seedOption,
  withGradingFlags,
  withReportFlags,
  withRunningFlags,
  withSandboxFlags,
} from "./commands/flags.js";
import type { GradeFlags } from "./commands/grade.js";
import type { ServeFlags } from "./commands/serve.js";
import type { SubmitFlags } from "./commands/submit.js";
import { runJob, type ExitStatus } from "./failure.js";
import { BUILT_IN, findProblem, PROBLEM_IDS } from "./problems/index.js";
import { replay, type ReplayOptions } from "./replay/replay.js";

/** Test files are numbered with three digits. */
const MOST_TESTS = 999;
const STACK_LINES = 30;

const FORCE = "replace files that the judge did not write, but never an input";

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

function withScriptFlags(command: Command): Command {
  return command
    .argument("[FILE]", "the script; standard input when absent or -")
    .option("-q, --quiet", "drop the notes; errors are still shown")
    .option("--encoding <name>", "the code page of files that are not UTF-8", encodingName);
}

/** For two arguments where one script is wanted. The first may be a mistyped command. */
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

type GlobalFlags = Omit<ReplayOptions, "file"> & { readonly problem: string };

function createProgram(finish: (status: ExitStatus) => void): Command {
  const program = new Command("games-judge")
    .description("Print the exact output that a course exercise expects, or grade solutions to it.")
    .version(APP_VERSION)
    .option(
      "--problem <id|DIR|ZIP>",
      `the exercise: ${PROBLEM_IDS.join(", ")}, or a problem of your own`,
      "monsters",
    )
    .option("--verbose", "show each command that is run, and the cause of an error")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", MORE_HELP)
    .exitOverride();
  program.on("option:verbose", () => {
    Error.stackTraceLimit = STACK_LINES;
  });

  /** The problems that were named with `--problem`. Only `serve` takes more than one. */
  const named: string[] = [];
  program.on("option:problem", (problem: string) => named.push(problem));

  /**
   * Opens the problem for a command. Each imports its own module, so that the others stay unloaded.
   */
  function action<Args extends unknown[]>(
    job: (problem: Problem, ...args: Args) => Promise<ExitStatus>,
  ): (...args: Args) => Promise<void> {
    return async (...args) => {
      const { problem, encoding } = program.opts<GlobalFlags>();
      finish(await job(await findProblem(problem, encoding), ...args));
    };
  }
  const withGlobals = <Flags>(flags: Flags): Flags => ({ ...program.opts(), ...flags });

  withSandboxFlags(withScriptFlags(program)).action(async (file?: string) => {
    if (program.args.length > 1) throw surplusError(program);
    const flags = program.opts<GlobalFlags>();
    const live = await BUILT_IN.get(flags.problem)?.live();
    if (live) {
      finish(await replay(live.session, { ...flags, file }));
      return;
    }
    const { replayFolder } = await import("./commands/authoring.js");
    finish(await replayFolder(await findProblem(flags.problem, flags.encoding), file, flags));
  });

  withGradingFlags(program.command("check"))
    .description("test one solution, and show the smallest script on which it fails")
    .argument("[SUBMISSION]", "a folder, a zip or one source file")
    .option("--json", "print the result as JSON")
    .option("--html <FILE>", "write the student's page")
    .option("--gradescope <FILE>", "write Gradescope's results.json")
    .option("--pack <OUT.zip>", "write the Java sources as the zip to upload")
    .option("--force", FORCE)
    .action(
      action(async (problem, source: string | undefined, flags: CheckFlags) => {
        const { check } = await import("./commands/check.js");
        return check(problem, source, withGlobals(flags));
      }),
    );

  withGradingFlags(program.command("grade"))
    .description("grade a whole class")
    .argument(
      "<CLASS>",
      "a course site's download, a served class's folder, or a folder with a folder, zip or file for each student",
    )
    .option("--json", "print the results as JSON")
    .option("--csv <FILE>", "write the scores as CSV")
    .option("--html <FILE>", "write a self-contained report")
    .option("--junit <FILE>", "write JUnit XML")
    .option("--gradebook <IN.csv>", "Moodle's grading worksheet, or Canvas's gradebook")
    .option("--gradebook-out <OUT.csv>", "write that sheet with the grades filled in")
    .option("--replace-grades", "replace the grades that a person gave too")
    .option("--column <name>", "the sheet's column to fill, where it has several")
    .option(
      "--feedback <DIR|ZIP>",
      "write a page for each student, named for the site's bulk upload",
    )
    .option("--extract <DIR>", "write each student's sources, for JPlag or Dolos")
    .option("--force", FORCE)
    .option("--fresh", "mark everyone again, whatever an earlier run remembered")
    .action(async (folder: string, flags: GradeFlags) => {
      const { grade, onlyProblemOf } = await import("./commands/grade.js");
      const { problem, encoding } = program.opts<GlobalFlags>();
      const source = named.length > 0 ? problem : onlyProblemOf(folder);
      const isProblemAssumed = source === undefined && flags.tests === undefined;
      const options = { ...withGlobals(flags), isProblemAssumed };
      finish(await grade(await findProblem(source ?? problem, encoding), folder, options));
    });

  withReportFlags(program.command("serve"))
    .description("let students upload in a browser; --problem may be repeated")
    .argument("[DIR]", "the folder that keeps the class; without it, this is for practice")
    .option("--roster <SHEET>", "a gradebook or a list of names; each student gets a link")
    .option("--due <TIME>", "when work is due, such as 2027-03-15T18:00")
    .option(
      "--late-penalty <percent>",
      "what each day after that costs",
      numberFrom(0, 100, "number"),
    )
    .option(
      "--port <n>",
      "the port to listen on (default: the class's last, or 8451)",
      numberFrom(0, 65_535),
    )
    .option("--lan", "listen on the local network too")
    .option("--public-url <URL>", "the address that students use, as behind a proxy")
    .option("--cert <FILE>", "serve HTTPS with this certificate")
    .option("--key <FILE>", "the certificate's private key")
    .action(async (folder: string | undefined, flags: ServeFlags) => {
      const { serve } = await import("./commands/serve.js");
      finish(await serve(folder, named, withGlobals(flags)));
    });

  program
    .command("submit")
    .description("send a solution to a class's judge, and print its report")
    .argument("<LINK>", "the link that your instructor gave you")
    .argument("<PATH>", "a folder, a zip or one source file")
    .option("--name <name>", "your name, if the link is the whole class's")
    .option("--json", "print the result as JSON")
    .action(async (link: string, source: string, flags: SubmitFlags) => {
      const { submit } = await import("./commands/submit.js");
      finish(await submit(link, source, named.at(-1), withGlobals(flags)));
    });

  withRunningFlags(program.command("init"))
    .description("make a problem of a right solution and the statement's examples")
    .argument("<DIR>", "the folder to write")
    .requiredOption(
      "--reference <PATH>",
      "a right solution; give more to keep only what they agree on",
      collect,
    )
    .requiredOption(
      "--examples <PATH>",
      "a folder or zip of X.in with X.out, a statement as .docx, or Python doctests",
    )
    .option(
      "--count <n>",
      "how many tests to write (default: as many as the rules need, and at least 30)",
      numberFrom(1, MOST_TESTS),
    )
    .addOption(seedOption())
    .action(async (folder: string, flags: InitOptions) => {
      const { init } = await import("./commands/authoring.js");
      finish(await init(folder, withGlobals(flags)));
    });

  withRunningFlags(program.command("verify"))
    .description("check that each of a problem's own submissions gets its folder's verdict")
    .argument("<DIR>", "the problem's folder or zip")
    .action(async (folder: string, flags: AuthoringOptions) => {
      const { verify } = await import("./commands/authoring.js");
      finish(await verify(folder, withGlobals(flags)));
    });

  withRunningFlags(program.command("generate"))
    .description("write seeded tests in SoftUni's layout, or a problem's own tests again")
    .option("--out <DIR|ZIP>", "where to write them (default: the problem's data/secret)")
    .option(
      "--count <n>",
      "how many (default: as many as the rules need, and at least 20 or as many as the problem has)",
      numberFrom(1, MOST_TESTS),
    )
    .addOption(seedOption())
    .option("--force", "replace the tests that are there")
    .action(
      action(async (problem, flags: GenerateOptions) => {
        const { generate } = await import("./commands/authoring.js");
        return generate(problem, withGlobals(flags));
      }),
    );

  program
    .command("explain")
    .description("replay a script, with the reasoning beside each result")
    .argument("[FILE]", "the script; standard input when absent or -")
    .action(async (file?: string) => {
      const flags = program.opts<GlobalFlags>();
      const live = await BUILT_IN.get(flags.problem)?.live();
      if (!live) {
        const { id } = await findProblem(flags.problem, flags.encoding);
        throw new Error(
          `the problem ${id} cannot explain a script; leave out explain to replay it`,
        );
      }
      finish(await replay(explaining(live), { ...flags, file }));
    });

  // Set last, or each command above would inherit it and accept surplus arguments.
  return program.helpCommand(true).allowExcessArguments();
}

export function runProgram(args: string[]): Promise<void> {
  let status: ExitStatus = 0;
  const program = createProgram((result) => {
    status = result;
  });
  async function parse(): Promise<ExitStatus> {
    try {
      await program.parseAsync(args, { from: "user" });
      return status;
    } catch (error) {
      if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
      throw error;
    }
  }
  return runJob(parse, () => program.opts<{ verbose?: true }>().verbose === true);
}
