/** A process that stays running, and answers each line that it is sent with one line. */
import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Launch } from "./launch.js";
import { ProcessTree } from "./process-tree.js";
import type { Runner } from "./runner.js";
import { createRunFolders, start, type Enclosure } from "./start.js";
import { removeScratch } from "./workspace.js";

/**
 * A service only makes things faster. If anything goes wrong it gives no answer, and the caller
 * then starts a fresh process instead.
 */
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

  /**
   * Sends one line, and gives the answer. Gives undefined if the process has ended, or if it does
   * not answer within `seconds` of real time.
   */
  ask(request: string, seconds: number): Promise<string | undefined> {
    const answer = this.#queue.then(() =>
      this.#hasEnded ? undefined : this.#runner.inSlot(() => this.#exchange(request, seconds)),
    );
    this.#queue = answer;
    return answer;
  }

  readonly stop = (): void => {
    this.#runner.closed.removeEventListener("abort", this.stop);
    this.#hasEnded = true;
    this.#onAnswer?.(undefined);
    if (!this.#running) return;
    const { child, tree, scratch } = this.#running;
    this.#running = undefined;
    tree.kill();
    child.stdin?.destroy();
    child.stdout?.destroy();
    removeScratch(scratch);
  };

  async #exchange(request: string, seconds: number): Promise<string | undefined> {
    const enclosure = await this.#runner.enclosureOf(this.#launch);
    this.#runner.throwIfStopped();
    if (this.#hasEnded) return undefined;
    // This timer also keeps Node from exiting while we wait, since the child process is
    // unreferenced.
    const timer = setTimeout(this.stop, seconds * 1000);
    try {
      const { stdin } = this.#running?.child ?? this.#start(enclosure);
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

  #start(enclosure: Enclosure): ChildProcess {
    const launch = this.#launch;
    const scratch = enclosure.workspace.create();
    const tree = new ProcessTree([scratch], enclosure.workspace.watchdog);
    const { child } = start({
      ...enclosure,
      launch,
      folders: createRunFolders(launch, scratch),
      privateFolder: scratch,
      tree,
      stdio: ["pipe", "pipe", "ignore", "ignore"],
    });
    const { stop } = this;
    this.#runner.closed.addEventListener("abort", stop);
    child.on("error", stop).on("exit", stop).unref();
    this.#running = { child, tree, scratch };
    const output = child.stdout as Socket;
    for (const stream of [child.stdin as Socket, output]) stream.on("error", stop).unref();
    createInterface({ input: output }).on("line", (line) => this.#onAnswer?.(line));
    return child;
  }
}

/**
 * Joins any texts into one line. Each is encoded as base64, so it may contain spaces and newlines.
 */
export const encodeFields = (fields: readonly string[]): string =>
  fields.map((field) => Buffer.from(field).toString("base64")).join(" ");

export const decodeFields = (line: string): string[] =>
  line.split(" ").map((field) => Buffer.from(field, "base64").toString());
