/** Gives a program its input a line at a time, to see what it prints before each read. */
import type { ChildProcess } from "node:child_process";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import which from "which";
import { ProcessTree } from "./process-tree.js";

/**
 * A program waits for input when none of its threads has been busy for so many looks, a
 * millisecond apart. A runtime pauses while it starts and while it ends. Only Linux shows the threads, so elsewhere
 * the output alone must stand still.
 */
const QUIET_LOOKS =
  process.platform === "linux" ? { atEnds: 30, between: 3 } : { atEnds: 1000, between: 100 };
/** The rest of a longer input is given at once. */
const MOST_PACED_LINES = 5000;

/** C and Python hold their output back where it goes to a file, and a person's terminal would not. */
export const unbuffered = (): { prefix: string[]; environment: Record<string, string> } => ({
  prefix: which.sync("stdbuf", { nothrow: true }) === null ? [] : ["stdbuf", "-o0"],
  environment: { PYTHONUNBUFFERED: "1" },
});

interface Watched {
  readonly child: ChildProcess;
  readonly tree: ProcessTree;
  readonly bytesPrinted: () => number;
  /** Is called when it was given a line, since the wait for that was not the program's fault. */
  readonly onLine: () => void;
}

const hasEnded = ({ exitCode, signalCode, pid }: ChildProcess): boolean =>
  exitCode !== null || signalCode !== null || pid === undefined;

/** False if it ends first. */
async function waitsForInput(
  { child, tree, bytesPrinted }: Watched,
  looks: number,
): Promise<boolean> {
  let printed = bytesPrinted();
  for (let quiet = 0; quiet < looks && !hasEnded(child);) {
    await sleep(1);
    quiet = tree.isStuck() && bytesPrinted() === printed ? quiet + 1 : 0;
    printed = bytesPrinted();
  }
  return !hasEnded(child);
}

/** Gives the size of the output, in bytes, at each wait. */
export async function pace(watched: Watched, stdin: Writable, input: string): Promise<number[]> {
  // The program may end without reading all of it.
  stdin.on("error", () => undefined);
  const lines = input.split(/(?<=\n)/);
  const portions = [...lines.slice(0, MOST_PACED_LINES), lines.slice(MOST_PACED_LINES).join("")];
  const waits: number[] = [];
  for (const portion of portions) {
    const isAtEnd = waits.length === 0 || portion === "";
    if (!(await waitsForInput(watched, isAtEnd ? QUIET_LOOKS.atEnds : QUIET_LOOKS.between))) break;
    waits.push(watched.bytesPrinted());
    stdin.write(portion);
    watched.onLine();
  }
  stdin.end();
  return waits;
}

/** Turns places in bytes into places in the text. */
export function inCharacters(places: readonly number[], text: string): number[] {
  const bytes = Buffer.from(text);
  let characters = 0;
  return places.map((place, at) => {
    characters += bytes.toString("utf8", places[at - 1] ?? 0, place).length;
    return characters;
  });
}
