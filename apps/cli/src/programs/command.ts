import { visible } from "@games/core/text";
import { parseArgsStringToArgv } from "string-argv";
import which from "which";

/** Quotes are respected, and no shell is involved. */
export function splitCommand(command: string): [program: string, ...args: string[]] {
  const [program = "", ...args] = parseArgsStringToArgv(command);
  return [program, ...args];
}

/** The command is never shortened, since two students' commands may differ only near the end. */
export const quoteCommand = (command: string): string => `"${visible(command)}"`;

/** Throws if the command names no program that can be run. */
export function checkCommand(command: string): void {
  const [program] = splitCommand(command);
  if (which.sync(program, { nothrow: true }) !== null) return;
  throw new Error(
    `${quoteCommand(command)} cannot be started: it is not installed, not on PATH or not executable`,
  );
}
