/** What the grader's commands show, and how they end. */
import { constants } from "node:os";
import { isatty } from "node:tty";
import { styleText } from "node:util";
import { printable } from "@games/core/text";
import { SingleBar } from "cli-progress";
import { BatchedOutput } from "../replay/descriptors.js";
import { toText, type Line, type Tone } from "../reports/lines.js";
import { SIGNAL_BASE } from "../running/supervisor.js";

const STYLES = {
  heading: "bold",
  good: "green",
  bad: "red",
  warning: "yellow",
  faint: "dim",
} as const satisfies Record<Tone, string>;

/** Escapes control characters, so that what a student printed cannot command the terminal. */
export function print(text: string, descriptor: 1 | 2 = 1): void {
  const output = new BatchedOutput(descriptor);
  output.write(printable(text));
  output.flush();
}

export function printLines(lines: readonly Line[]): void {
  if (!isatty(1) || !process.stdout.hasColors()) {
    print(toText(lines));
    return;
  }
  const painted = lines.map(({ text, tone }) =>
    tone ? styleText(STYLES[tone], printable(text)) : printable(text),
  );
  process.stdout.write(`${painted.join("\n")}\n`);
}

/** One line on stderr that is drawn only on a terminal that can erase it, and wiped at the end. */
export class Progress {
  readonly #bar = new SingleBar({
    format: (_options, { value, total }, { label }: { label: string }) => {
      if (total === 0) return `${label}…`;
      const filled = "=".repeat(Math.round((Progress.#WIDTH * value) / total));
      return `${label} [${filled.padEnd(Progress.#WIDTH, "-")}] ${value}/${total}`;
    },
    clearOnComplete: true,
    linewrap: true,
    fps: 20,
  });
  static readonly #WIDTH = 24;

  show(label: string, done = 0, total = 0): void {
    if (process.env.TERM === "dumb") return;
    if (!this.#bar.isActive) this.#bar.start(total, done, { label });
    this.#bar.setTotal(total);
    this.#bar.update(done, { label });
  }

  stop(): void {
    this.#bar.stop();
  }
}

/** Turns a signal into an ordinary exit, whose handlers end the solutions and remove their folders. */
export function exitOnSignals(beforeExit: () => void = () => undefined): void {
  // Writing to a closed terminal fails, and that must not stop the reports from being saved.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      try {
        beforeExit();
      } finally {
        process.exit(SIGNAL_BASE + constants.signals[signal]);
      }
    });
  }
}
