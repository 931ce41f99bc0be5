/** The command line of `play`. */
import type { OptionSpec } from "@games/core";
import { Option, type Command } from "commander";
import type { PlayFlags } from "../play.js";
import { clockOption, displayFlags, moveTimeOption, seedOption, uciOption } from "./flags.js";
import { addGameFlags, GAME_HELP } from "./game-flags.js";

const PLAYER_HELP = "human, easy, medium, hard, best, elo:<rating>, bot:<command> or uci:<command>";

export function addPlayCommand(program: Command, gameOptions: readonly OptionSpec[]): void {
  const playCommand = program
    .command("play")
    .description("play a game; add --help after its name for its options")
    .argument("<game>", GAME_HELP)
    .option("--p1 <player>", `${PLAYER_HELP} (default: human)`)
    .option("--p2 <player>", "the same for the second player (default: medium)")
    .addOption(seedOption())
    .option("--save <FILE>", "keep the game in this file, not in the data folder")
    .option("--force", "let --save replace a file");
  const playChoices = addGameFlags(playCommand, gameOptions, [
    new Option("--p1-name <name>", "what to call the first player"),
    new Option("--p2-name <name>", "the same for the second player"),
    clockOption(),
    moveTimeOption(),
    uciOption(),
  ]);
  playCommand.action(async (game: string, flags: PlayFlags) => {
    const { play } = await import("../play.js");
    await play(game, { ...flags, ...displayFlags(program) }, playChoices);
  });
}
