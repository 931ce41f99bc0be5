import { writeSync } from "node:fs";
import { printable } from "@games/core/text";

const STDERR = 2;

/**
 * All output goes through here, so that control characters in a name or a file are made harmless.
 */
export function write(text: string): void {
  process.stdout.write(printable(text));
}

export function say(line = ""): void {
  write(`${line}\n`);
}

/**
 * Text for stderr that waits until the full screen closes. Undefined while there is no full screen.
 */
let heldBack: string | undefined;

/** Keeps what is meant for a terminal's stderr, until `releaseStderr`. */
export function holdStderr(): void {
  if (process.stderr.isTTY) heldBack ??= "";
}

export function releaseStderr(): void {
  const text = heldBack;
  heldBack = undefined;
  if (text) forwardStderr(text);
}

export function sayOnStderr(line: string): void {
  if (heldBack === undefined) process.stderr.write(`${printable(line)}\n`);
  else heldBack += `${line}\n`;
}

/**
 * Shows another program's stderr. It writes to the descriptor itself, because a thread's
 * `process.stderr` loses what is still queued when the thread ends.
 */
export function forwardStderr(text: string): void {
  if (heldBack !== undefined) {
    heldBack += text;
    return;
  }
  try {
    writeSync(STDERR, printable(text.replaceAll("\r\n", "\n")));
  } catch {
    // Ignore it: a closed stderr must not stop a game.
  }
}

/** Reports input that is at fault, which makes the exit status 1. */
export function reportBadInput(line: string): void {
  sayOnStderr(line);
  process.exitCode = 1;
}

/** Clears the screen, and what has scrolled off it. */
export function wipeScreen(): void {
  process.stdout.write("\x1b[H\x1b[2J\x1b[3J");
}
