/** The computer thinks in workers, so that the page never freezes. */
import { itemAt } from "@games/core";
import type { Thinker, Tutor } from "@games/table";
import { reviewShelf } from "./review-shelf.js";
import { finishedGames } from "./saved-games.js";
import { OWN_GAME } from "./site-games.js";
import type { TaskAnswer, TaskRequest, Tasks } from "./tasks.js";

type TaskName = keyof Tasks;

/**
 * One worker, which takes its tasks in turn. It is never ended, since starting it again might need
 * the network. So a task that is called off is skipped if it has not begun, and otherwise
 * runs to its end.
 */
class TaskQueue {
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();

  run<Name extends TaskName>(
    name: Name,
    input: Parameters<Tasks[Name]>,
    signal?: AbortSignal,
  ): ReturnType<Tasks[Name]> {
    const result = this.#last.then(() => {
      signal?.throwIfAborted();
      return this.#ask(name, input);
    });
    this.#last = result.catch(() => undefined);
    return result as ReturnType<Tasks[Name]>;
  }

  #ask(name: TaskName, input: unknown[]): Promise<unknown> {
    // The script's name has a hash in it, so the build writes it into the page.
    const script = document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "";
    this.#worker ??= new Worker(script, { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<TaskAnswer>) => {
        if ("fault" in data) reject(new Error(data.fault));
        else resolve(data.result);
      };
      worker.onerror = () => {
        this.#worker = undefined;
        reject(new Error("the computer player could not be loaded"));
      };
      worker.postMessage({ name, input, own: OWN_GAME } satisfies TaskRequest);
    });
  }
}

/** For the position on the board, which must not wait behind a whole game's review. */
const boardQueue = new TaskQueue();
/**
 * The workers that share a review's moves. Each has its own engines, so more would fill a phone's
 * memory.
 */
const reviewQueues = [new TaskQueue(), new TaskQueue()];
let judgedCount = 0;

export async function warmUpWorkers(): Promise<void> {
  await Promise.all([boardQueue, ...reviewQueues].map((queue) => queue.run("loadGames", [])));
}

export const thinker: Thinker = {
  decide({ record, definition }, player, signal) {
    const earlier = definition.secrets?.remember ? finishedGames(record.game) : [];
    return boardQueue.run("decide", [{ record, player, earlier }], signal);
  },
  assess: ({ record }, signal) => boardQueue.run("assess", [{ record }], signal),
};

export function analystUntil(signal: AbortSignal): Tutor {
  return {
    shelf: reviewShelf,
    judge(record, ply, isThorough) {
      const queue = itemAt(reviewQueues, judgedCount++ % reviewQueues.length);
      return queue.run("judge", [{ record, ply, isThorough }], signal);
    },
    analyse: (record) => boardQueue.run("analyse", [{ record }], signal),
    findPuzzle: (game, seed) => boardQueue.run("findPuzzle", [{ game, seed }], signal),
  };
}
