/** A process that stays running, and answers each line that it is sent with one line. */
import { spawn, type ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { itemAt } from "@games/core";
import { createRunFolders, wrapped } from "./execute.js";
import { environmentFor } from "./environment.js";
import type { Launch } from "./launch.js";
import { ProcessTree } from "./process-tree.js";
import type { Runner } from "./runner.js";
import { createScratch, removeScratch } from "./scratch.js";

/** Only a short cut: if anything goes wrong it gives no answer, and the caller starts a fresh process. */
export class Service {
  readonly #runner: Runner;
  readonly #launch: Launch;
  #running: { child: ChildProcess; tree: ProcessTree; scratch: string } | undefined;
  #hasEnded = false;
  #onAnswer: ((line: string | undefined) => void) | undefined;
  /** One request at a time. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(runner: Runner, launch: Launch) {
    this.#runner = runner;
    this.#launch = launch;
  }

  /** Undefined once it has ended, or if it takes longer than this by the clock. */
  ask(request: string, seconds: number): Promise<string | undefined> {
    const answer = this.#queue.then(() =>
      this.#hasEnded ? undefined : this.#runner.inSlot(() => this.#exchange(request, seconds)),
    );
    this.#queue = answer;
    return answer;
  }

  stop(): void {
    this.#hasEnded = true;
    this.#onAnswer?.(undefined);
    if (!this.#running) return;
    const { child, tree, scratch } = this.#running;
    this.#running = undefined;
    tree.kill();
    child.stdin?.destroy();
    child.stdout?.destroy();
    removeScratch(scratch);
  }

  async #exchange(request: string, seconds: number): Promise<string | undefined> {
    if (this.#hasEnded) return undefined;
    // The timer is also what keeps the grader alive meanwhile.
    const timer = setTimeout(() => {
      this.stop();
    }, seconds * 1000);
    try {
      const { stdin } = this.#running?.child ?? this.#start();
      return await new Promise((resolve) => {
        this.#onAnswer = resolve;
        stdin?.write(`${request}\n`);
      });
    } catch {
      this.stop();
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  #start(): ChildProcess {
    const launch = this.#launch;
    const scratch = createScratch();
    const { cwd, temporary } = createRunFolders(launch, scratch);
    const tree = new ProcessTree([scratch]);
    const wrapper = launch.trusted ? [] : this.#runner.wrapper;
    const command = wrapped(wrapper, launch.command, cwd);
    const env = { ...environmentFor(temporary), ...tree.environment };
    const child = spawn(itemAt(command, 0), command.slice(1), {
      cwd,
      env,
      stdio: ["pipe", "pipe", "ignore"],
      detached: process.platform !== "win32",
    });
    const stop = (): void => {
      this.stop();
    };
    child.on("error", stop).on("exit", stop).unref();
    this.#running = { child, tree, scratch };
    tree.adopt(child);
    for (const stream of [child.stdin, child.stdout]) (stream as Socket).on("error", stop).unref();
    createInterface({ input: child.stdout }).on("line", (line) => this.#onAnswer?.(line));
    return child;
  }
}

/** Fields that may hold anything, as one line. */
export const encodeFields = (fields: readonly string[]): string =>
  fields.map((field) => Buffer.from(field).toString("base64")).join(" ");

export const decodeFields = (line: string): string[] =>
  line.split(" ").map((field) => Buffer.from(field, "base64").toString());
