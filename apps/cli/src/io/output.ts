import { writeSync } from "node:fs";
import { printable } from "@games/core/text";

const STDERR = 2;

/** Everything for the reader goes through here, so that no name or file can drive the terminal. */
export function write(text: string): void {
  process.stdout.write(printable(text));
}

export function say(line = ""): void {
  write(`${line}\n`);
}

export function complain(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Another program's stderr. A thread's `process.stderr` would lose what is queued when it ends. */
export function passOn(text: string): void {
  try {
    writeSync(STDERR, printable(text.replaceAll("\r\n", "\n")));
  } catch {
    // Nobody reads it, which is no reason to stop a game.
  }
}

/** Reports input that is at fault, which makes the exit status 1. */
export function blameInput(line: string): void {
  complain(line);
  process.exitCode = 1;
}

/** Clears the screen, and what has scrolled off it. */
export function wipeScreen(): void {
  process.stdout.write("\x1b[H\x1b[2J\x1b[3J");
}
