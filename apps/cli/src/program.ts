import { quote, suggest } from "@games/core/text";
import { builtInId } from "@games/table";
import { Command } from "commander";
import { loadGame } from "./catalog.js";
import { addContestCommands } from "./commands/syntax/contests.js";
import { displayFlags } from "./commands/syntax/flags.js";
import { namedGame } from "./commands/syntax/game-flags.js";
import { addNetworkCommands } from "./commands/syntax/network.js";
import { addPlayCommand } from "./commands/syntax/play.js";
import { addSavedGameCommands } from "./commands/syntax/saved-games.js";
import { addListCommand, addToolCommands } from "./commands/syntax/tools.js";

declare const APP_VERSION: string;

/** Commands are imported when they run, which keeps `--help` quick. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const named = namedGame(args);
  const gameOptions = named === undefined ? [] : ((await loadGame(named)).options ?? []);

  const program = new Command("games")
    .description("Classic games in a terminal. Without a command, it opens a menu.")
    .version(APP_VERSION)
    .option("--plain", "line by line, as for a screen reader")
    .option("--ascii", "draw with ASCII only")
    .option("--no-animation", "discs do not drop or flip")
    .configureHelp({ showGlobalOptions: true })
    .allowExcessArguments()
    .exitOverride();

  program.action(async () => {
    const [stray] = program.args;
    if (stray === undefined)
      return (await import("./commands/menu.js")).menu(displayFlags(program));
    if (stray === "help")
      return (
        program.commands.find((command) => command.name() === program.args[1]) ?? program
      ).help();
    const commands = program.commands.map((command) => command.name());
    const hint = builtInId(stray)
      ? `did you mean play ${stray}?`
      : (suggest(stray, commands) ?? "--help lists them");
    throw new Error(`unknown command ${quote(stray)}; ${hint}`);
  });

  // --help lists the commands in this order.
  addPlayCommand(program, gameOptions);
  addNetworkCommands(program, gameOptions);
  addSavedGameCommands(program, gameOptions);
  addListCommand(program);
  addContestCommands(program, gameOptions);
  addToolCommands(program, gameOptions);

  for (const command of program.commands) command.allowExcessArguments(false);
  return program;
}
