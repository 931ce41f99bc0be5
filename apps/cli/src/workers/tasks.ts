/** The work that can be sent to a thread. A task names its game: a definition cannot be sent. */
import { InvalidMoveError } from "@games/core";
import { loadGame } from "../catalog.js";

const solvers = new Map<string, { solve(position: string): number } | undefined>();

export const TASKS = {
  async solve({
    game,
    position,
  }: {
    game: string;
    position: string;
  }): Promise<{ score: number } | { fault: string }> {
    const definition = await loadGame(game);
    const solver = solvers.get(game) ?? definition.createSolver?.();
    if (!solver) throw new Error(`${definition.title} has no solver`);
    solvers.set(game, solver);
    try {
      return { score: solver.solve(position) };
    } catch (error) {
      if (error instanceof InvalidMoveError) return { fault: error.message };
      throw error;
    }
  },
};

export type TaskName = keyof typeof TASKS;
