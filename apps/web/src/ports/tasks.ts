/** The work that is done in a worker. */
import { GAME_IDS, loadBuiltInGame, thinkingTasks } from "@games/table";

export const TASKS = {
  ...thinkingTasks(loadBuiltInGame),

  async loadGames(): Promise<void> {
    await Promise.all(GAME_IDS.map(loadBuiltInGame));
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskAnswer = { readonly result: unknown } | { readonly fault: string };
