/** Flags that several commands share. */
import { encodingName, reasonOf, whyNotNumber } from "@games/core/text";
import { parseTimeControl } from "@games/table";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { DisplayFlags } from "../../terminal/capabilities.js";

const MOST_MOVE_SECONDS = 3600;
const MOST_JOBS = 256;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const reason = whyNotNumber(text, least, most);
    if (reason) throw new InvalidArgumentError(reason);
    return Number(text);
  };
}

export const seedOption = (): Option =>
  new Option("--seed <n>", "the same seed and moves give the same game").argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );

export const indexOption = (): Option =>
  new Option("--index <n>", "which game of a file that has several, from 1").argParser(
    wholeNumber(1, Number.MAX_SAFE_INTEGER),
  );

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "the code page of a file that is not UTF-8").argParser(
    encodingName,
  );

export const jobsOption = (): Option =>
  new Option("--jobs <n>", "threads to use (default: one a core)").argParser(
    wholeNumber(1, MOST_JOBS),
  );

export const clockOption = (): Option =>
  new Option("--clock <5+3>", "minutes for each side, and seconds more for each move").argParser(
    (text) => {
      try {
        return parseTimeControl(text);
      } catch (error) {
        throw new InvalidArgumentError(`${reasonOf(error)}.`);
      }
    },
  );

/** It is typed in seconds, and gives milliseconds. */
export const moveTimeOption = (): Option =>
  new Option(
    "--move-time <seconds>",
    "for each move of a bot (default: 5) or a UCI engine (default: 1)",
  ).argParser((text) => {
    const ms = /^\d*\.?\d+$/.test(text) ? Math.round(Number(text) * 1000) : NaN;
    if (ms >= 1 && ms <= MOST_MOVE_SECONDS * 1000) return ms;
    throw new InvalidArgumentError(
      `It must be a number of seconds from 0.001 to ${MOST_MOVE_SECONDS}.`,
    );
  });

export const uciOption = (): Option =>
  new Option(
    "--uci-option <Name=Value>",
    "set an option of each UCI engine, such as UCI_Elo=1800",
  ).argParser((text, earlier: [string, string][] | undefined) => {
    const [, name, value] = /^([^=\p{Cc}]+)=(\P{Cc}*)$/u.exec(text) ?? [];
    if (name === undefined || value === undefined) {
      throw new InvalidArgumentError("It must be Name=Value.");
    }
    const option: [string, string] = [name.trim(), value.trim()];
    return [...(earlier ?? []), option];
  });

/** The flags of the whole program, such as --plain, which may stand before or after a command. */
export const displayFlags = (program: Command): DisplayFlags => program.opts();
