/** The computer thinks in workers, so the page always answers. */
import type { Analyst, Thinker } from "@games/table";
import { finishedGames } from "./saved-games.js";
import type { TaskAnswer, TaskName, TASKS } from "./tasks.js";

type Task<Name extends TaskName> = (typeof TASKS)[Name];

/**
 * One worker, which takes its tasks in turn. It is never ended, since starting it again might need
 * the network: a task that is called off is skipped, or else runs out unheard.
 */
class TaskQueue {
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();

  run<Name extends TaskName>(
    name: Name,
    input: Parameters<Task<Name>>,
    signal?: AbortSignal,
  ): ReturnType<Task<Name>> {
    const result = this.#last.then(() => {
      signal?.throwIfAborted();
      return this.#ask(name, input);
    });
    this.#last = result.catch(() => undefined);
    return result as ReturnType<Task<Name>>;
  }

  #ask(name: TaskName, input: unknown[]): Promise<unknown> {
    const script = document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "";
    const worker = (this.#worker ??= new Worker(script, { type: "module" }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<TaskAnswer>) => {
        if ("fault" in data) reject(new Error(data.fault));
        else resolve(data.result);
      };
      worker.onerror = () => {
        this.#worker = undefined;
        reject(new Error("the computer player could not be loaded"));
      };
      worker.postMessage({ name, input });
    });
  }
}

/** For the position on the board, which must not wait behind a whole game's review. */
const forTheBoard = new TaskQueue();
const forTheGame = new TaskQueue();

export async function warmUpWorkers(): Promise<void> {
  await Promise.all([forTheBoard.run("loadGames", []), forTheGame.run("loadGames", [])]);
}

export const thinker: Thinker = {
  decide({ record, definition }, player, signal) {
    const earlier = definition.secrets?.remember ? finishedGames(record.game) : [];
    return forTheBoard.run("decide", [record, player, earlier], signal);
  },
  assess: ({ record }, signal) => forTheBoard.run("assess", [record, record.moves.length], signal),
};

export function analystUntil(signal: AbortSignal): Analyst {
  return {
    assess: (record, ply) => forTheGame.run("assess", [record, ply], signal),
    analyse: (record) => forTheBoard.run("analyse", [record], signal),
  };
}
