import { Command } from "commander";
import { GAME_IDS, loadGame } from "./catalog.js";
import type { PlayFlags } from "./commands/play.js";
import type { SolveFlags } from "./commands/solve.js";
import { addGameFlags, jobsOption, seedOption } from "./flags.js";

declare const APP_VERSION: string;

/** Commands are imported when they run, which keeps `--help` quick. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  // A game's own flags must be known before the arguments can be parsed.
  const named = args.find((arg) => GAME_IDS.includes(arg));
  const gameOptions = named === undefined ? [] : ((await loadGame(named)).options ?? []);

  const program = new Command("games")
    .description("Classic games in a terminal, against opponents worth beating.")
    .version(APP_VERSION)
    .exitOverride();

  program
    .command("list")
    .description("list the games and their levels")
    .action(async () => (await import("./commands/list.js")).list());

  const play = program
    .command("play")
    .description("play a game; add --help after its name for its options")
    .argument("<game>", GAME_IDS.join(", "))
    .option("--p1 <player>", "human, easy, medium, hard or best", "human")
    .option("--p2 <player>", "the same for the second player", "medium")
    .addOption(seedOption());
  const playChoices = addGameFlags(play, gameOptions);
  play.action(async (game: string, flags: PlayFlags) =>
    (await import("./commands/play.js")).play(game, flags, playChoices),
  );

  const advise = program
    .command("advise")
    .description("advise you on a game that you play on a real board")
    .argument("<game>", "a game with an advisor: battleship")
    .addOption(seedOption());
  const adviseChoices = addGameFlags(advise, gameOptions);
  advise.action(async (game: string, { seed = 0 }: { seed?: number }) =>
    (await import("./commands/advise.js")).advise(game, adviseChoices, seed),
  );

  program
    .command("solve")
    .description("print the exact score of each position")
    .argument("<game>", "a game with a solver: connect-four")
    .argument("[FILE]", "one position a line, such as 4453; standard input when absent")
    .addOption(jobsOption())
    .action(async (game: string, file: string | undefined, flags: SolveFlags) =>
      (await import("./commands/solve.js")).solve(game, file, flags),
    );

  program
    .command("classic")
    .description("the board-game lab's own tic-tac-toe and Connect Four")
    .action(async () => (await import("./commands/classic.js")).classic());

  return program;
}
