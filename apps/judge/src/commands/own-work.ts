/**
 * If no sandbox works on this machine, asks the user whether to run without one. That is safe for a
 * student who checks their own work.
 */
import { createInterface } from "node:readline/promises";
import { isatty } from "node:tty";
import { NoSandboxError, type Grader } from "@games/grader";
import { print } from "./terminal.js";

async function ask(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close the reader, and mean no.
  const closed = new Promise<string>((resolve) => {
    reader.on("close", () => {
      resolve("");
    });
  });
  const answer = await Promise.race([reader.question(question).catch(() => ""), closed]);
  reader.close();
  return answer;
}

/**
 * True only if no sandbox works here, and a person at the terminal says that the work is their own.
 */
export async function agreesToRunOwnWork(grader: Grader): Promise<boolean> {
  if (!isatty(0) || !isatty(2)) return false;
  const failure: unknown = await grader.checkSandbox().catch((error: unknown) => error);
  if (!(failure instanceof NoSandboxError)) return false;
  print(`No sandbox holds here: ${failure.reason}.\n`, 2);
  print("Without one, the code runs as you, and can read and change your files.\n", 2);
  const answer = await ask("Is this your own work, on a problem that you trust? [y/N] ");
  return /^y(es)?$/i.test(answer.trim());
}
