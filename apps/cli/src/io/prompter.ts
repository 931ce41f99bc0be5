import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { readLines } from "./input.js";
import { say, write } from "./output.js";

/** Asks questions of a person at a terminal, or of a pipe. */
export interface Prompter {
  /** Whether a person is both typing and watching. */
  readonly interactive: boolean;
  /** Undefined when the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  /** The next line, if one comes at once. A pipe may stay open with nothing more to say. */
  takeIfWaiting(): Promise<string | undefined>;
  close(): void;
}

const MOMENT_MS = 100;

function terminalPrompter(): Prompter {
  // The terminal's own line editing is the one that screen readers follow, and it keeps no history
  // through which one player could read another's secret moves.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  return {
    interactive: process.stdout.isTTY,
    async ask(prompt) {
      write(prompt);
      const line = await lines.next();
      if (line.done) say();
      return line.done ? undefined : line.value;
    },
    takeIfWaiting: () => Promise.resolve(undefined),
    close() {
      reader.close();
    },
  };
}

function pipePrompter(): Prompter {
  const lines = readLines();
  return {
    interactive: false,
    async ask(prompt) {
      write(prompt);
      const line = await lines.next();
      // Nothing echoes a pipe, and what it holds may be secret.
      say();
      return line.value?.text;
    },
    async takeIfWaiting() {
      const line = lines.next().then(
        ({ value }) => value?.text,
        () => undefined,
      );
      return Promise.race([line, sleep(MOMENT_MS, undefined, { ref: false })]);
    },
    close() {
      process.stdin.destroy();
    },
  };
}

export async function withPrompter<T>(converse: (prompter: Prompter) => Promise<T>): Promise<T> {
  const prompter = process.stdin.isTTY ? terminalPrompter() : pipePrompter();
  try {
    return await converse(prompter);
  } finally {
    prompter.close();
  }
}
