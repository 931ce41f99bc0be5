/** The work that can be sent to a thread. A task names its game: a definition cannot be sent. */
import {
  analyse,
  assess,
  Match,
  type Assessment,
  type GameRecord,
  type Json,
  type RankedMove,
  type Solver,
} from "@games/core";
import { splitWords } from "@games/core/text";
import { decideAs } from "@games/table";
import { loadGame } from "../catalog.js";
import { closePrograms, playGames } from "./series-task.js";
import { searchForUci } from "./uci-task.js";

const solvers = new Map<string, Solver | undefined>();

interface Position {
  readonly source: string;
  readonly record: GameRecord;
}

/** Undefined for a line that holds no position. */
type Solved = { position: string; score: number } | { fault: string } | undefined;

/** `instanceof` would fail for a game from a module, which has its own copy of core's classes. */
function isBadPosition(error: unknown): error is Error {
  return error instanceof Error && ["InvalidMoveError", "SyntaxError"].includes(error.name);
}

export const TASKS = {
  async decide({
    source,
    record,
    player,
    memories,
  }: Position & { player: string; memories: Json[] }): Promise<string> {
    return decideAs(Match.resume(await loadGame(source), record), player, { memories });
  },

  /** The position after `ply` of the record's moves. */
  async assess({ source, record, ply }: Position & { ply: number }): Promise<Assessment> {
    const moves = record.moves.slice(0, ply);
    const match = Match.resume(await loadGame(source), { ...record, moves });
    return assess(match, record.moves[ply]);
  },

  async analyse({ source, record }: Position): Promise<RankedMove[]> {
    return analyse(Match.resume(await loadGame(source), record));
  },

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
