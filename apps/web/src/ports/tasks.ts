/** The work that is done in a worker. A task names its game by its record. */
import {
  analyse,
  assess,
  type Assessment,
  type GameRecord,
  type Match,
  type RankedMove,
} from "@games/core";
import { decideAs, GAME_IDS, habitsIn, loadBuiltInGame } from "@games/table";
import { loadMatch } from "./load-match.js";

function matchOf(record: GameRecord, ply = record.moves.length): Promise<Match> {
  return loadMatch({ ...record, moves: record.moves.slice(0, ply) });
}

export const TASKS = {
  async loadGames(): Promise<void> {
    await Promise.all(GAME_IDS.map(loadBuiltInGame));
  },

  /** `earlier` has the person's finished games, for a level that learns their habits. */
  async decide(record: GameRecord, player: string, earlier: GameRecord[]): Promise<string> {
    const match = await matchOf(record);
    return decideAs(match, player, { memories: habitsIn(match.definition, earlier) });
  },

  async assess(record: GameRecord, ply: number): Promise<Assessment> {
    return assess(await matchOf(record, ply), record.moves[ply]);
  },

  async analyse(record: GameRecord): Promise<RankedMove[]> {
    return analyse(await matchOf(record));
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskAnswer = { readonly result: unknown } | { readonly fault: string };
