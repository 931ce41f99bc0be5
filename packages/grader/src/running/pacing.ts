/** Gives a program its input a line at a time, to see what it prints before each read. */
import type { ChildProcess } from "node:child_process";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import which from "which";
import { ProcessTree } from "./process-tree.js";

/**
 * How many quiet checks in a row mean that a program is waiting for input. The checks are a
 * millisecond apart. A check is quiet if no thread is busy and nothing new was printed.
 *
 * A runtime also pauses while it starts and ends, so `atEnds` is higher. Only Linux shows the
 * threads. Other systems can watch only the output, so they need many more checks.
 */
const QUIET_LOOKS =
  process.platform === "linux" ? { atEnds: 30, between: 3 } : { atEnds: 1000, between: 100 };
/** The rest of a longer input is given at once. */
const MOST_PACED_LINES = 5000;

/**
 * A command prefix and variables that turn output buffering off. C and Python buffer output that
 * goes to a file, so we would not see a prompt at the moment when a person at a terminal would.
 */
export const unbuffered = (): { prefix: string[]; environment: Record<string, string> } => ({
  prefix: which.sync("stdbuf", { nothrow: true }) === null ? [] : ["stdbuf", "-o0"],
  environment: { PYTHONUNBUFFERED: "1" },
});

interface Watched {
  readonly child: ChildProcess;
  readonly tree: ProcessTree;
  readonly bytesPrinted: () => number;
  /**
   * Called after each line of input is sent. The time spent waiting for that line must not count
   * against the program.
   */
  readonly onLine: () => void;
}

const hasEnded = ({ exitCode, signalCode, pid }: ChildProcess): boolean =>
  exitCode !== null || signalCode !== null || pid === undefined;

/** Waits until the program seems to be waiting for input. Gives false if the program ends first. */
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

/**
 * Sends the input one line at a time. Gives, for each time that the program waited, how many bytes
 * it had printed so far.
 */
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

/** Converts byte offsets in UTF-8 output to character offsets in the decoded text. */
export function inCharacters(places: readonly number[], text: string): number[] {
  const bytes = Buffer.from(text);
  let characters = 0;
  return places.map((place, at) => {
    characters += bytes.toString("utf8", places[at - 1] ?? 0, place).length;
    return characters;
  });
}
