/** The work that can be sent to a thread. A task names its game: a definition cannot be sent. */
import {
  assess,
  InvalidMoveError,
  Match,
  type Assessment,
  type GameRecord,
  type Json,
  type Level,
} from "@games/core";
import { loadGame } from "../catalog.js";
import { dismissPrograms, playGames } from "./series-task.js";

const solvers = new Map<string, { solve(position: string): number } | undefined>();

interface Position {
  readonly source: string;
  readonly record: GameRecord;
}

export const TASKS = {
  async decide({
    source,
    record,
    level,
    memories,
  }: Position & { level: Level; memories: Json[] }): Promise<string> {
    return Match.resume(await loadGame(source), record).decide(level, { memories }).move;
  },

  /** The position after `ply` of the record's moves. */
  async assess({ source, record, ply }: Position & { ply: number }): Promise<Assessment> {
    const match = Match.resume(await loadGame(source), {
      ...record,
      moves: record.moves.slice(0, ply),
    });
    return assess(match, record.moves[ply]);
  },

  playGames,
  dismissPrograms,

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
