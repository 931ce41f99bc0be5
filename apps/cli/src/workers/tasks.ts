/** The work that can be sent to a thread. A task names its game: a definition cannot be sent. */
import type { Solver } from "@games/core";
import { splitWords } from "@games/core/text";
import { thinkingTasks } from "@games/table";
import { loadGame } from "../catalog.js";
import { closePrograms, playGames } from "./series-task.js";
import { searchForUci } from "./uci-task.js";

const solvers = new Map<string, Solver | undefined>();

/** Undefined for a line that holds no position. */
type Solved = { position: string; score: number } | { fault: string } | undefined;

/** `instanceof` would fail for a game from a module, which has its own copy of core's classes. */
function isBadPosition(error: unknown): error is Error {
  return error instanceof Error && ["InvalidMoveError", "SyntaxError"].includes(error.name);
}

export const TASKS = {
  ...thinkingTasks(loadGame),
  playGames,
  closePrograms,
  searchForUci,

  async solve({ game, line }: { game: string; line: string }): Promise<Solved> {
    const definition = await loadGame(game);
    const solver = solvers.get(game) ?? definition.createSolver?.();
    if (!solver) throw new Error(`${definition.title} has no solver`);
    solvers.set(game, solver);
    const position = solver.positionIn?.(line) ?? splitWords(line)[0];
    if (!position) return undefined;
    try {
      return { position, score: solver.solve(position) };
    } catch (error) {
      if (isBadPosition(error)) return { fault: error.message };
      throw error;
    }
  },
};

export type TaskName = keyof typeof TASKS;
