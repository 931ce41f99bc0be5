/** The command line of `arena` and `tournament`. */
import type { ChosenOptions, OptionSpec } from "@games/core";
import { Option, type Command } from "commander";
import type { ArenaFlags } from "../arena.js";
import type { TournamentFlags } from "../tournament.js";
import {
  clockOption,
  jobsOption,
  moveTimeOption,
  seedOption,
  uciOption,
  wholeNumber,
} from "./flags.js";
import { addGameFlags, GAME_HELP } from "./game-flags.js";

const MOST_GAMES = 10_000_000;
const MOST_OPENING_MOVES = 100;

/** The flags that the arena and a tournament share. */
function addContestFlags(command: Command, gameOptions: readonly OptionSpec[]): ChosenOptions {
  command
    .option(
      "--opening <n>",
      "random moves that start each game (default: the game's own)",
      wholeNumber(0, MOST_OPENING_MOVES),
    )
    .addOption(seedOption())
    .addOption(jobsOption())
    .option("--json", "print the result as JSON");
  const records = new Option("--records <DIR>", "keep every game in this folder");
  return addGameFlags(command, gameOptions, [
    records,
    clockOption(),
    moveTimeOption(),
    uciOption(),
  ]);
}

export function addContestCommands(program: Command, gameOptions: readonly OptionSpec[]): void {
  const arena = program
    .command("arena")
    .description("play two computer players against each other")
    .argument("<game>", GAME_HELP)
    .requiredOption("--p1 <player>", "a level, a bot or an engine; they take turns to start")
    .requiredOption("--p2 <player>", "the other")
    .option("--games <n>", "how many", wholeNumber(1, MOST_GAMES), 100);
  const arenaChoices = addContestFlags(arena, gameOptions);
  arena.action(async (game: string, flags: ArenaFlags) =>
    (await import("../arena.js")).arena(game, flags, arenaChoices),
  );

  const tournament = program
    .command("tournament")
    .description("play every two of several computer players, and print a cross table")
    .argument("<game>", GAME_HELP)
    .option(
      "--player <player>",
      "a level, a bot or an engine; give it once for each",
      (player: string, earlier?: string[]) => [...(earlier ?? []), player],
    )
    .option("--games <n>", "how many for each pair", wholeNumber(1, MOST_GAMES), 20);
  const tournamentChoices = addContestFlags(tournament, gameOptions);
  tournament.action(async (game: string, flags: TournamentFlags) =>
    (await import("../tournament.js")).tournament(game, flags, tournamentChoices),
  );
}
