/** The command line of `list`, the advisor, the solver, the UCI engine and the two exercises. */
import type { OptionSpec } from "@games/core";
import type { Command } from "commander";
import type { SolveFlags } from "../solve.js";
import { displayFlags, jobsOption, seedOption } from "./flags.js";
import { addGameFlags } from "./game-flags.js";

export function addListCommand(program: Command): void {
  program
    .command("list")
    .description("list the games and their levels")
    .action(async () => {
      const { list } = await import("../list.js");
      await list();
    });
}

export function addToolCommands(program: Command, gameOptions: readonly OptionSpec[]): void {
  const adviseCommand = program
    .command("advise")
    .description("advise you on a game that you play on a real board")
    .argument("<game>", "a game with an advisor: battleship")
    .addOption(seedOption());
  const adviseChoices = addGameFlags(adviseCommand, gameOptions);
  adviseCommand.action(async (game: string, flags: { seed?: number }) => {
    const { advise } = await import("../advise.js");
    await advise(game, adviseChoices, {
      ...flags,
      ...displayFlags(program),
    });
  });

  program
    .command("solve")
    .description("print the exact score of each position")
    .argument("<game>", "a game with a solver: connect-four or othello")
    .argument("[FILE]", "one position a line, such as 4453; standard input when absent")
    .addOption(jobsOption())
    .action(async (game: string, file: string | undefined, flags: SolveFlags) => {
      const { solve } = await import("../solve.js");
      await solve(game, file, flags);
    });

  program
    .command("uci")
    .description("be a chess engine for another program")
    .action(async () => {
      const { uci } = await import("../uci.js");
      await uci();
    });

  program
    .command("monsters")
    .description("the PlayersAndMonsters exam at a prompt")
    .action(async () => {
      const { monsters } = await import("../monsters.js");
      await monsters();
    });

  program
    .command("classic")
    .description("the board-game lab's own tic-tac-toe and Connect Four")
    .action(async () => {
      const { classic } = await import("../classic.js");
      await classic();
    });
}
