import { Command, CommanderError, Option } from "commander";
import { runJob, type ExitStatus } from "./failure.js";
import { boardGamesSession } from "./replay/board-games-session.js";
import { monstersSession } from "./replay/monsters-session.js";
import { replay } from "./replay/replay.js";

declare const APP_VERSION: string;

const SESSIONS = { monsters: monstersSession, "board-games": boardGamesSession };

const MORE_HELP = `
A monsters script has one command a line:
  AddPlayer {Beginner|Advanced} {username}
  AddCard {Magic|Trap} {name}
  AddPlayerCard {username} {card}
  Fight {attacker} {enemy}
  Report
  Exit

A board-games script is 1 (tic-tac-toe) or 2 (Connect Four), then moves such as 01x or 3r.

Exit status: 0 done, 1 a line was not understood, 2 the script could not be read.`;

export async function runProgram(args: string[]): Promise<void> {
  let status: ExitStatus = 0;
  const program = new Command("games-judge")
    .description("Print the exact output that a course exercise expects for a script.")
    .version(APP_VERSION)
    .argument("[FILE]", "the script; standard input when absent or -")
    .addOption(
      new Option("--problem <id>", "the exercise")
        .choices(Object.keys(SESSIONS))
        .default("monsters"),
    )
    .option("-q, --quiet", "drop the notes; errors are still shown")
    .option("--encoding <name>", "the script's code page, such as windows-1251")
    .addHelpText("after", MORE_HELP)
    .exitOverride()
    .action(
      async (
        file: string | undefined,
        options: { problem: keyof typeof SESSIONS; quiet?: true; encoding?: string },
      ) => {
        status = await replay(SESSIONS[options.problem], { file, ...options });
      },
    );

  await runJob(async () => {
    try {
      await program.parseAsync(args, { from: "user" });
      return status;
    } catch (error) {
      if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
      throw error;
    }
  });
}
