import { Command, CommanderError } from "commander";
import { runJob, type ExitStatus } from "./failure.js";
import { monstersSession } from "./replay/monsters-session.js";
import { replay } from "./replay/replay.js";

declare const APP_VERSION: string;

const MORE_HELP = `
Commands in a script, one a line:
  AddPlayer {Beginner|Advanced} {username}
  AddCard {Magic|Trap} {name}
  AddPlayerCard {username} {card}
  Fight {attacker} {enemy}
  Report
  Exit

Exit status: 0 done, 1 a line was not understood, 2 the script could not be read.`;

export async function runProgram(args: string[]): Promise<void> {
  let status: ExitStatus = 0;
  const program = new Command("games-judge")
    .description("Print the exact output that the PlayersAndMonsters exam expects for a script.")
    .version(APP_VERSION)
    .argument("[FILE]", "the script; standard input when absent or -")
    .option("-q, --quiet", "drop the notes; errors are still shown")
    .option("--encoding <name>", "the script's code page, such as windows-1251")
    .addHelpText("after", MORE_HELP)
    .exitOverride()
    .action(async (file: string | undefined, options: { quiet?: true; encoding?: string }) => {
      status = await replay(monstersSession, { file, ...options });
    });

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
