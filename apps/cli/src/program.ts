import type { ChosenOptions, OptionSpec } from "@games/core";
import { quote, suggest } from "@games/core/text";
import { builtInId, GAME_IDS } from "@games/table";
import { Command, Option } from "commander";
import { loadGame, namesGame } from "./catalog.js";
import type { AnalyseFlags } from "./commands/analyse.js";
import type { ArenaFlags } from "./commands/arena.js";
import type { PlayFlags } from "./commands/play.js";
import type { ResumeFlags } from "./commands/resume.js";
import type { ReviewFlags } from "./commands/review.js";
import type { SolveFlags } from "./commands/solve.js";
import type { TournamentFlags } from "./commands/tournament.js";
import {
  addGameFlags,
  clockOption,
  indexOption,
  jobsOption,
  moveTimeOption,
  seedOption,
  uciOption,
  wholeNumber,
} from "./flags.js";
import { addNetworkCommands } from "./network-commands.js";
import type { FileFlags } from "./saves/open.js";
import type { DisplayFlags } from "./terminal/capabilities.js";

declare const APP_VERSION: string;

const GAME_HELP = `${GAME_IDS.join(", ")}, or the path of a module`;
const PLAYER_HELP = "human, easy, medium, hard, best, elo:<rating>, bot:<command> or uci:<command>";

/** A game's own flags must be known before the arguments can be parsed, so its name is looked for first. */
function namedGame(args: readonly string[]): string | undefined {
  if (
    !args.some((arg) =>
      ["play", "host", "arena", "tournament", "advise", "analyse", "analyze"].includes(arg),
    )
  )
    return undefined;
  const isValue = (at: number): boolean =>
    /^--(p[12](-name)?|game|player|save|records|name|names2?|public-url)$/.test(args[at - 1] ?? "");
  return args.find((arg, at) => !arg.startsWith("-") && !isValue(at) && namesGame(arg));
}

function savedGameCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument(
      "[FILE]",
      "a saved game, a PGN or PDN file, a transcript, or a game's name for the last of that kind; the one played last when absent",
    )
    .addOption(indexOption())
    .option("--game <module>", "the module of a game that is not built in");
}

/** The flags that the arena and a tournament share. */
function addContestFlags(command: Command, gameOptions: readonly OptionSpec[]): ChosenOptions {
  command
    .option(
      "--opening <n>",
      "random moves that start each game (default: the game's own)",
      wholeNumber(0, 100),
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
  const display = (): DisplayFlags => program.opts();

  program.action(async () => {
    const [stray] = program.args;
    if (stray === undefined) return (await import("./commands/menu.js")).menu(display());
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

  const play = program
    .command("play")
    .description("play a game; add --help after its name for its options")
    .argument("<game>", GAME_HELP)
    .option("--p1 <player>", `${PLAYER_HELP} (default: human)`)
    .option("--p2 <player>", "the same for the second player (default: medium)")
    .addOption(seedOption())
    .option("--save <FILE>", "keep the game in this file, not in the data folder")
    .option("--force", "let --save replace a file");
  const playChoices = addGameFlags(play, gameOptions, [
    new Option("--p1-name <name>", "what to call the first player"),
    new Option("--p2-name <name>", "the same for the second player"),
    clockOption(),
    moveTimeOption(),
    uciOption(),
  ]);
  play.action(async (game: string, flags: PlayFlags) =>
    (await import("./commands/play.js")).play(game, { ...flags, ...display() }, playChoices),
  );

  addNetworkCommands(program, GAME_HELP, gameOptions);

  savedGameCommand(program, "resume", "go on with a saved game")
    .option("--p1 <player>", "seat another first player, or the same bot or engine again")
    .option("--p2 <player>", "the same for the second player")
    .addOption(moveTimeOption())
    .addOption(uciOption())
    .action(async (file: string | undefined, flags: ResumeFlags) =>
      (await import("./commands/resume.js")).resume(file, { ...flags, ...display() }),
    );

  savedGameCommand(program, "replay", "step through a saved game").action(
    async (file: string | undefined, flags: FileFlags) =>
      (await import("./commands/replay.js")).replay(file, { ...flags, ...display() }),
  );

  savedGameCommand(program, "review", "mark the mistakes in a saved game")
    .addOption(jobsOption())
    .option("--json", "print the verdicts as JSON")
    .option("--engine <uci:command>", "let another chess engine judge")
    .addOption(moveTimeOption())
    .addOption(uciOption())
    .action(async (file: string | undefined, flags: ReviewFlags) =>
      (await import("./commands/review.js")).review(file, { ...flags, ...display() }),
    );

  const analyse = program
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
    .option("--game <module>", "the module of a saved game that is not built in")
    .addOption(seedOption());
  const analyseChoices = addGameFlags(analyse, gameOptions);
  analyse.action(async (name: string | undefined, flags: AnalyseFlags) =>
    (await import("./commands/analyse.js")).analyse(name, flags, analyseChoices),
  );

  savedGameCommand(
    program,
    "export",
    "print a saved game in its standard format: PGN, PDN or a transcript",
  ).action(async (file: string | undefined, flags: FileFlags) =>
    (await import("./commands/export.js")).exportGame(file, flags),
  );

  program
    .command("stats")
    .description("show your results by game and level")
    .action(async () => (await import("./commands/stats.js")).stats());

  program
    .command("list")
    .description("list the games and their levels")
    .action(async () => (await import("./commands/list.js")).list());

  const arena = program
    .command("arena")
    .description("play two computer players against each other")
    .argument("<game>", GAME_HELP)
    .requiredOption("--p1 <player>", "a level, a bot or an engine; they take turns to start")
    .requiredOption("--p2 <player>", "the other")
    .option("--games <n>", "how many", wholeNumber(1, 1e7), 100);
  const arenaChoices = addContestFlags(arena, gameOptions);
  arena.action(async (game: string, flags: ArenaFlags) =>
    (await import("./commands/arena.js")).arena(game, flags, arenaChoices),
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
    .option("--games <n>", "how many for each pair", wholeNumber(1, 1e7), 20);
  const tournamentChoices = addContestFlags(tournament, gameOptions);
  tournament.action(async (game: string, flags: TournamentFlags) =>
    (await import("./commands/tournament.js")).tournament(game, flags, tournamentChoices),
  );

  const advise = program
    .command("advise")
    .description("advise you on a game that you play on a real board")
    .argument("<game>", "a game with an advisor: battleship")
    .addOption(seedOption());
  const adviseChoices = addGameFlags(advise, gameOptions);
  advise.action(async (game: string, flags: { seed?: number }) =>
    (await import("./commands/advise.js")).advise(game, adviseChoices, { ...flags, ...display() }),
  );

  program
    .command("solve")
    .description("print the exact score of each position")
    .argument("<game>", "a game with a solver: connect-four or othello")
    .argument("[FILE]", "one position a line, such as 4453; standard input when absent")
    .addOption(jobsOption())
    .action(async (game: string, file: string | undefined, flags: SolveFlags) =>
      (await import("./commands/solve.js")).solve(game, file, flags),
    );

  program
    .command("uci")
    .description("be a chess engine for another program")
    .action(async () => (await import("./commands/uci.js")).uci());

  program
    .command("monsters")
    .description("the PlayersAndMonsters exam at a prompt")
    .action(async () => (await import("./commands/monsters.js")).monsters());

  program
    .command("classic")
    .description("the board-game lab's own tic-tac-toe and Connect Four")
    .action(async () => (await import("./commands/classic.js")).classic());

  for (const command of program.commands) command.allowExcessArguments(false);
  return program;
}
