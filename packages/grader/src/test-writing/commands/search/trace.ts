/** A script with the reference's answer to each of its lines. */
import type { Grammar } from "../../../grammar/grammar.js";
import { tokensOf } from "../../../grammar/tokens.js";
import type { Outcome } from "./answers.js";

export interface Step {
  readonly line: string;
  readonly outcome: Outcome;
  readonly answer: readonly string[];
  /** How many lines of output come before its answer. */
  readonly from: number;
}

export interface Trace {
  readonly steps: readonly Step[];
  /** What is printed before the first command and after the last, where anything is. */
  readonly frame: readonly Step[];
  readonly input: string;
  readonly expected: string;
}

export const linesIn = (steps: readonly Step[]): string[] => steps.map(({ line }) => line);

export const allSteps = ({ steps, frame }: Trace): Step[] => [...steps, ...frame];

/** How many of the commands it takes to print a line of the output, counted from 1. */
export function stepsUpTo({ steps }: Trace, outputLine: number): number {
  const at = steps.findIndex(({ from, answer }) => outputLine <= from + answer.length);
  return at === -1 ? steps.length : at + 1;
}

/** The words that a script's commands are given. */
export const scriptWordsOf = (commands: readonly string[]): Set<string> =>
  new Set(commands.flatMap((line) => tokensOf(line).slice(1)));

export const LONGEST_PLAIN_NAME = 20;

/**
 * Whether a script has a very long name, or a name that is also a command. Such names find bugs,
 * but make a script hard to read.
 */
export function hasOddNames(commands: readonly string[], { forms, frame }: Grammar): boolean {
  const isOdd = (word: string): boolean =>
    word.length > LONGEST_PLAIN_NAME ||
    word === frame.lastLine ||
    forms.some(({ command }) => command === word);
  return [...scriptWordsOf(commands)].some(isOdd);
}
