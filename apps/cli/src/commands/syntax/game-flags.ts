/** The flags that a game's definition adds to a command, such as --size. */
import type { ChosenOptions, OptionSpec } from "@games/core";
import { GAME_IDS } from "@games/table";
import { Option, type Command } from "commander";
import { namesGame } from "../../catalog.js";

export const GAME_HELP = `${GAME_IDS.join(", ")}, or the path of a module`;

const COMMANDS_WITH_GAME_FLAGS = [
  "play",
  "host",
  "arena",
  "tournament",
  "advise",
  "analyse",
  "analyze",
];
/** The values of these flags may look like a game: "bot:node bot.js", or a player called "nim". */
const FLAGS_WITH_FREE_TEXT = /^--(p[12](-name)?|game|player|save|records|name|names2?|public-url)$/;

/**
 * A game's own flags must be known before the arguments can be parsed, so its name is looked for
 * first.
 */
export function namedGame(args: readonly string[]): string | undefined {
  if (!args.some((arg) => COMMANDS_WITH_GAME_FLAGS.includes(arg))) return undefined;
  const isValue = (at: number): boolean => FLAGS_WITH_FREE_TEXT.test(args[at - 1] ?? "");
  return args.find((arg, at) => !arg.startsWith("-") && !isValue(at) && namesGame(arg));
}

/** A flag whose value goes to the game's choices, and not among the command's own flags. */
class GameOption extends Option {
  override attributeName(): string {
    return `game:${this.name()}`;
  }
}

/**
 * Adds a flag to the command for each of a game's options. It returns an object that is filled with
 * their values when the arguments are parsed. The flags in `unlessTaken` are added too, unless the
 * game has its own option of the same name.
 */
export function addGameFlags(
  command: Command,
  specs: readonly OptionSpec[],
  unlessTaken: readonly Option[] = [],
): ChosenOptions {
  for (const option of unlessTaken) {
    if (!specs.some(({ name }) => name === option.name())) command.addOption(option);
  }
  const choices: Record<string, string | true> = {};
  for (const spec of specs) {
    const placeholder = spec.value ? ` <${spec.value}>` : "";
    const option = new GameOption(`--${spec.name}${placeholder}`, spec.description);
    if (spec.choices) option.choices(spec.choices);
    command.addOption(option.helpGroup("Options of this game:"));
    command.on(`option:${option.name()}`, (value?: string) => {
      choices[spec.name] = value ?? true;
    });
  }
  return choices;
}
