import { quote, suggest } from "@games/core/text";
import { builtInId } from "@games/table/internal";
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

/** What happens when the arguments name no command: the menu, `games help`, or an error. */
async function runWithoutCommand(program: Command): Promise<void> {
  const [word, topic] = program.args;
  if (word === undefined) {
    const { menu } = await import("./commands/menu.js");
    return menu(displayFlags(program));
  }
  if (word === "help") {
    const command = program.commands.find((each) => each.name() === topic);
    return (command ?? program).help();
  }
  const names = program.commands.map((command) => command.name());
  const hint = builtInId(word) ? `did you mean play ${word}?` : suggest(word, names);
  throw new Error(`unknown command ${quote(word)}; ${hint ?? "--help lists them"}`);
}

/** Commands are imported when they run, which keeps `--help` quick. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const named = namedGame(args);
  const definition = named === undefined ? undefined : await loadGame(named);
  const gameOptions = definition?.options ?? [];

  const program = new Command("games")
    .description("Classic games in a terminal. Without a command, it opens a menu.")
    .version(APP_VERSION)
    .option("--plain", "line by line, as for a screen reader")
    .option("--ascii", "draw with ASCII only")
    .option("--no-animation", "discs do not drop or flip")
    .configureHelp({ showGlobalOptions: true })
    .allowExcessArguments()
    .exitOverride();

  program.action(() => runWithoutCommand(program));

  // --help lists the commands in this order.
  addPlayCommand(program, gameOptions);
  addNetworkCommands(program, gameOptions);
  addSavedGameCommands(program, gameOptions);
  addListCommand(program);
  addContestCommands(program, gameOptions);
  addToolCommands(program, gameOptions);

  // The commands inherit this setting, which only the program itself needs.
  for (const command of program.commands) command.allowExcessArguments(false);
  return program;
}
