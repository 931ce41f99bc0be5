/** What the examples alone tell of a problem's scripts. */
import { itemAt } from "@games/core";
import { escapePattern, linesOf } from "../support/lines.js";
import { commandOf, removeFrame, type Frame } from "./grammar.js";

export const NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d{1,6})?$/;

/** A line, cut at its separators. */
export interface ParsedLine {
  readonly command: string;
  readonly args: readonly { readonly separator: string; readonly word: string }[];
}

/** As in `Exit` or `End of input!`. */
const CLOSING_WORDS = /^\p{L}[\p{L} !]*$/u;

const filledLines = (input: string): string[] =>
  linesOf(input)
    .map((line) => line.trim())
    .filter((line) => line !== "");

export function inferFrame(inputs: readonly string[]): Frame {
  const scripts = inputs.map(filledLines);
  /**
   * Whether every script's first line is the number of its lines, not counting `uncounted` lines
   * that are not commands.
   */
  const startsWithCount = (uncounted: number): boolean =>
    scripts.every((lines) => lines[0] === `${lines.length - uncounted}`);
  // If the count includes the last line, then that line is an ordinary command and not an end
  // marker.
  if (startsWithCount(1)) return { countsLines: true, lastLine: undefined };
  const unframed = { countsLines: false, lastLine: undefined };
  const last = scripts[0]?.at(-1);
  if (last === undefined || !CLOSING_WORDS.test(last)) return unframed;
  const endsEveryScript = scripts.every((lines) => lines.indexOf(last) === lines.length - 1);
  return endsEveryScript ? { countsLines: startsWithCount(2), lastLine: last } : unframed;
}

export const commandsIn = (frame: Frame, input: string): string[] =>
  removeFrame(frame, filledLines(input));

/** Every line starts with a word, and some of those words come again. */
export function looksLikeCommands(frame: Frame, inputs: readonly string[]): boolean {
  const commands = inputs.flatMap((input) => commandsIn(frame, input)).map(commandOf);
  return commands.length > 0 && !commands.includes("") && new Set(commands).size < commands.length;
}

/**
 * Guesses what separates the words of a command. If commands are followed by punctuation, as in
 * `Add;Ann Lee;5`, a space is not a separator, so `Ann Lee` is one word.
 */
export function inferSeparators(lines: readonly string[]): RegExp {
  const afterCommands = lines.flatMap(
    (line) => /^\s*[^\p{L}\d\s_]*\s*/u.exec(line.slice(commandOf(line).length))?.[0] ?? [],
  );
  // In `Add -5` the hyphen is a minus sign, and the separator is the space.
  const isSpace = (text: string): boolean => text === " " || text === " -";
  const signs = new Set(afterCommands.filter((text) => text.trim() !== "" && !isSpace(text)));
  const hasSpaces = afterCommands.some(isSpace);
  const patterns = [
    ...[...signs].sort((a, b) => b.length - a.length).map(escapePattern),
    // The colon in 09:30 separates nothing.
    " ?(?:->|=>|[,;|=]|(?<!\\d):|:(?!\\d\\d)) ?",
    " - ",
  ];
  return new RegExp(`(${[...patterns, ...(hasSpaces ? ["\\s+"] : [])].join("|")})`, "u");
}

export function splitLine(line: string, separators: RegExp): ParsedLine {
  const command = commandOf(line);
  // The pattern is one group, so the split keeps the separators: they alternate with the words.
  const [, ...parts] = line.slice(command.length).split(separators);
  const args: { separator: string; word: string }[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const separator = itemAt(parts, at);
    const word = itemAt(parts, at + 1);
    args.push({ separator: separator.trim() === "" ? " " : separator, word });
  }
  return { command, args };
}

export const joinLine = ({ command, args }: ParsedLine): string =>
  command + args.map(({ separator, word }) => separator + word).join("");
