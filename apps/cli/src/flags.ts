import type { Choices, OptionSpec } from "@games/core";
import { InvalidArgumentError, Option, type Command } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const seedOption = (): Option =>
  new Option("--seed <n>", "the same seed and moves give the same game").argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );

export const jobsOption = (): Option =>
  new Option("--jobs <n>", "threads to use (default: one a core)").argParser(wholeNumber(1, 256));

/** Gives the command a flag for each of a game's options. The result fills as they are parsed. */
export function addGameFlags(command: Command, specs: readonly OptionSpec[]): Choices {
  const choices: Record<string, string | true> = {};
  for (const spec of specs) {
    const option = new Option(
      `--${spec.name}${spec.value ? ` <${spec.value}>` : ""}`,
      spec.description,
    );
    if (spec.choices) option.choices(spec.choices);
    command.addOption(option.helpGroup("Options of this game:"));
    command.on(`option:${option.name()}`, (value?: string) => (choices[spec.name] = value ?? true));
  }
  return choices;
}
