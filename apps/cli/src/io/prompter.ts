import { createInterface } from "node:readline";
import { readLines } from "./input.js";
import { say, write } from "./output.js";

/** Asks questions of a person at a terminal, or of a pipe. */
export interface Prompter {
  /** Whether a person is both typing and watching. */
  readonly interactive: boolean;
  /** Undefined when the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  close(): Promise<void>;
}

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
    close() {
      reader.close();
      return Promise.resolve();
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
    async close() {
      await lines.return();
    },
  };
}

export function createPrompter(): Prompter {
  return process.stdin.isTTY ? terminalPrompter() : pipePrompter();
}
