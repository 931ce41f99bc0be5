/** What the grader's commands show, and how they end. */
import { printable } from "@games/core/text";
import type { Line, Progress, Tone } from "@games/grader";
import { SingleBar } from "cli-progress";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { styleText } from "node:util";
import type { ExitStatus } from "../failure.js";
import { BatchedOutput } from "../replay/descriptors.js";

const STYLES = {
  heading: "bold",
  good: "green",
  bad: "red",
  warning: "yellow",
  faint: "dim",
} as const satisfies Record<Tone, string>;

const STAGES: Readonly<Record<Progress["stage"], string>> = {
  building: "Building",
  testing: "Testing",
  shrinking: "Looking for the smallest script that fails",
  grading: "Grading",
  verifying: "Verifying",
  learning: "Learning the input's shape",
  searching: "Looking for every answer",
  writing: "Writing the tests",
  trying: "Trying small changes to the reference",
};

/** A shell reports a signal as this plus the signal's number. */
const SIGNAL_BASE = 128;

/** Escapes control characters, so that what a student printed cannot command the terminal. */
export function print(text: string, descriptor: 1 | 2 = 1): void {
  const output = new BatchedOutput(descriptor);
  output.write(printable(text));
  output.flush();
}

export function printLines(lines: readonly Line[]): void {
  if (!isatty(1) || !process.stdout.hasColors()) {
    print(lines.map(({ text }) => `${text}\n`).join(""));
    return;
  }
  const painted = lines.map(({ text, tone }) =>
    tone ? styleText(STYLES[tone], printable(text)) : printable(text),
  );
  process.stdout.write(`${painted.join("\n")}\n`);
}

/** One line on stderr that is drawn only on a terminal that can erase it, and wiped at the end. */
class ProgressBar {
  readonly #bar = new SingleBar({
    format: (_options, { value, total }, { label }: { label: string }) => {
      if (total === 0) return `${label}…`;
      const filled = "=".repeat(Math.round((ProgressBar.#WIDTH * value) / total));
      return `${label} [${filled.padEnd(ProgressBar.#WIDTH, "-")}] ${value}/${total}`;
    },
    clearOnComplete: true,
    linewrap: true,
    fps: 20,
  });
  static readonly #WIDTH = 24;

  show(label: string, done: number, total: number): void {
    if (process.env.TERM === "dumb") return;
    if (!this.#bar.isActive) this.#bar.start(total, done, { label });
    this.#bar.setTotal(total);
    this.#bar.update(done, { label });
  }

  stop(): void {
    this.#bar.stop();
  }
}

/** The options through which the grader talks to the terminal. */
export interface Watching {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
  readonly showProgress: (label: string, done: number, total: number) => void;
  readonly onLog: ((line: string) => void) | undefined;
  /** Wipes the progress bar, so that results can be printed. */
  readonly stopProgress: () => void;
}

/**
 * Shows the work's progress. Ctrl-C stops it, lets it tidy up, and ends with the signal's status.
 */
export async function watch(
  { verbose }: { readonly verbose?: boolean },
  work: (watching: Watching) => Promise<ExitStatus>,
): Promise<ExitStatus> {
  const stop = new AbortController();
  const bar = new ProgressBar();
  let signalStatus = 0;
  // Writing to a closed terminal fails, and that must not stop the reports from being saved.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      signalStatus = SIGNAL_BASE + constants.signals[signal];
      stop.abort();
    });
  }
  function showProgress(label: string, done: number, total: number): void {
    // The bar would be drawn over the log.
    if (!verbose) bar.show(label, done, total);
  }
  try {
    return await work({
      signal: stop.signal,
      showProgress,
      onProgress({ stage, done, total }) {
        showProgress(STAGES[stage], done, total);
      },
      onLog: verbose
        ? (line) => {
            print(`${line}\n`, 2);
          }
        : undefined,
      stopProgress() {
        bar.stop();
      },
    });
  } finally {
    bar.stop();
    if (stop.signal.aborted) process.exit(signalStatus);
  }
}
