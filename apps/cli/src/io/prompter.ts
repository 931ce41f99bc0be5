import { addAbortListener } from "node:events";
import { createInterface } from "node:readline";
import { readLines } from "./input.js";
import { say, write } from "./output.js";

/** Asks questions of a person at a terminal, or of a pipe. */
export interface Prompter {
  /** Whether a person is both typing and watching. */
  readonly interactive: boolean;
  /** Undefined when the input has ended, or when the signal aborts. */
  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined>;
  /** The same without a prompt, and without ending the line that is on the screen. */
  read(signal: AbortSignal): Promise<string | undefined>;
  /** The next line, if one comes at once. A pipe may stay open with nothing more to say. */
  takeIfWaiting(): Promise<string | undefined>;
  close(): void;
}

/** How long `takeIfWaiting` waits for a line. */
const BRIEF_WAIT_MS = 100;

type NextLine = (signal?: AbortSignal) => Promise<string | undefined>;

/**
 * Makes a read that can be aborted. A line that arrives after an abort is kept for the next call.
 */
function interruptible(read: () => Promise<string | undefined>): NextLine {
  let pending: Promise<string | undefined> | undefined;
  return async (signal) => {
    pending ??= read();
    let listening: Disposable | undefined;
    const aborted = new Promise<undefined>((resolve) => {
      if (!signal) return;
      listening = addAbortListener(signal, () => {
        resolve(undefined);
      });
    });
    try {
      const text = await Promise.race([pending, aborted]);
      if (text !== undefined) pending = undefined;
      return text;
    } finally {
      listening?.[Symbol.dispose]();
    }
  };
}

function terminalPrompter(): Prompter {
  // The terminal's own line editing is the one that screen readers follow, and it keeps no history
  // through which one player could read another's secret moves.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const nextLine = interruptible(async () => (await lines.next()).value as string | undefined);
  return {
    interactive: process.stdout.isTTY,
    async ask(prompt, signal) {
      write(prompt);
      const line = await nextLine(signal);
      if (line === undefined) say();
      return line;
    },
    read: nextLine,
    takeIfWaiting: () => Promise.resolve(undefined),
    close() {
      reader.close();
    },
  };
}

function pipePrompter(): Prompter {
  const lines = readLines();
  const nextLine = interruptible(async () => (await lines.next()).value?.text);
  return {
    interactive: false,
    async ask(prompt, signal) {
      write(prompt);
      const line = await nextLine(signal);
      // A pipe echoes no Enter, so the prompt's line is ended here. The answer may be secret.
      say();
      return line;
    },
    read: nextLine,
    takeIfWaiting: () => nextLine(AbortSignal.timeout(BRIEF_WAIT_MS)).catch(() => undefined),
    close() {
      process.stdin.destroy();
    },
  };
}

export async function withPrompter<T>(use: (prompter: Prompter) => Promise<T>): Promise<T> {
  const prompter = process.stdin.isTTY ? terminalPrompter() : pipePrompter();
  try {
    return await use(prompter);
  } finally {
    prompter.close();
  }
}
