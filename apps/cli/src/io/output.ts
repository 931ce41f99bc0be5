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

/** What would have scribbled over the full screen. Undefined while there is none. */
let heldBack: string | undefined;

/** Keeps what is meant for a terminal's stderr, until `releaseStderr`. */
export function holdStderr(): void {
  if (process.stderr.isTTY) heldBack ??= "";
}

export function releaseStderr(): void {
  const text = heldBack;
  heldBack = undefined;
  if (text) passOn(text);
}

export function complain(line: string): void {
  if (heldBack === undefined) process.stderr.write(`${printable(line)}\n`);
  else heldBack += `${line}\n`;
}

/** Another program's stderr. A thread's `process.stderr` would lose what is queued when it ends. */
export function passOn(text: string): void {
  if (heldBack !== undefined) {
    heldBack += text;
    return;
  }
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
