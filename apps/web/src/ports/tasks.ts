/** The work that is done in a worker. */
import { thinkingTasks, type ThinkingTasks } from "@games/table";
import { catalogWith, type OwnGame } from "./games.js";

export interface Tasks extends ThinkingTasks {
  loadGames(): Promise<void>;
}

export function tasksWith(own: OwnGame | undefined): Tasks {
  const { ids, load } = catalogWith(own);
  return {
    ...thinkingTasks(load),
    async loadGames() {
      await Promise.all(ids.map(load));
    },
  };
}

export interface TaskRequest {
  readonly name: keyof Tasks;
  readonly input: unknown[];
  readonly own: OwnGame | undefined;
}

export type TaskAnswer = { readonly result: unknown } | { readonly fault: string };
