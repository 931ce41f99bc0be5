/** The command line of the commands that read saved games. */
import type { OptionSpec } from "@games/core";
import type { Command } from "commander";
import type { FileFlags } from "../../saves/open.js";
import type { AnalyseFlags } from "../analyse.js";
import type { ResumeFlags } from "../resume.js";
import type { ReviewFlags } from "../review.js";
import {
  displayFlags,
  encodingOption,
  indexOption,
  jobsOption,
  moveTimeOption,
  seedOption,
  uciOption,
} from "./flags.js";
import { addGameFlags } from "./game-flags.js";

function savedGameCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument(
      "[FILE]",
      "a saved game, a PGN or PDN file, a transcript, or a game's name for the last of that kind; the one played last when absent",
    )
    .addOption(indexOption())
    .addOption(encodingOption())
    .option("--game <module>", "the module of a game that is not built in");
}

export function addSavedGameCommands(program: Command, gameOptions: readonly OptionSpec[]): void {
  savedGameCommand(program, "resume", "go on with a saved game")
    .option("--p1 <player>", "seat another first player, or the same bot or engine again")
    .option("--p2 <player>", "the same for the second player")
    .addOption(moveTimeOption())
    .addOption(uciOption())
    .action(async (file: string | undefined, flags: ResumeFlags) => {
      const { resume } = await import("../resume.js");
      await resume(file, { ...flags, ...displayFlags(program) });
    });

  savedGameCommand(program, "replay", "step through a saved game").action(
    async (file: string | undefined, flags: FileFlags) => {
      const { replay } = await import("../replay.js");
      await replay(file, { ...flags, ...displayFlags(program) });
    },
  );

  savedGameCommand(program, "review", "mark the mistakes in a saved game")
    .addOption(jobsOption())
    .option("--json", "print the verdicts as JSON")
    .option("--engine <uci:command>", "let another chess engine judge")
    .addOption(moveTimeOption())
    .addOption(uciOption())
    .action(async (file: string | undefined, flags: ReviewFlags) => {
      const { review } = await import("../review.js");
      await review(file, { ...flags, ...displayFlags(program) });
    });

  const analyseCommand = program
    .command("analyse")
    .alias("analyze")
    .description("rank every move of a position")
    .argument(
      "[game or FILE]",
      "a game from its start, or a saved one; the one played last when absent",
    )
    .option("--moves <moves>", "play these first, with spaces between them")
    .option("--json", "print the moves as JSON")
    .addOption(indexOption())
    .addOption(encodingOption())
    .option("--game <module>", "the module of a saved game that is not built in")
    .addOption(seedOption());
  const analyseChoices = addGameFlags(analyseCommand, gameOptions);
  analyseCommand.action(async (name: string | undefined, flags: AnalyseFlags) => {
    const { analyse } = await import("../analyse.js");
    await analyse(name, flags, analyseChoices);
  });

  savedGameCommand(
    program,
    "export",
    "print a saved game in its standard format: PGN, PDN or a transcript",
  ).action(async (file: string | undefined, flags: FileFlags) => {
    const { exportGame } = await import("../export.js");
    await exportGame(file, flags);
  });

  program
    .command("practice")
    .alias("practise")
    .description("solve puzzles made from your own mistakes")
    .argument("[game]", "one of the built-in games; all that you have played when absent")
    .action(async (game: string | undefined) => {
      const { practice } = await import("../practice.js");
      await practice(game, displayFlags(program));
    });

  program
    .command("stats")
    .description("show your results by game and level, and your ratings")
    .action(async () => {
      const { stats } = await import("../stats.js");
      await stats();
    });
}
