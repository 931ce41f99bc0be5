/** The computer's thinking, as tasks that an app runs in a worker. Their inputs are plain data. */
import {
  analyse,
  assess,
  itemAt,
  judgeMove,
  Match,
  type AnyDefinition,
  type Assessment,
  type GameRecord,
  type Json,
  type RankedMove,
  type ReviewedMove,
} from "@games/core";
import { habitsIn } from "./contests/statistics.js";
import { decideAs } from "./playing/players.js";
import { findPuzzle } from "./practice/find-puzzle.js";

/** Tells a worker which game to use. A definition has functions, so it cannot be sent itself. */
export interface GameTask {
  /** The name that the worker loads the game by. By default it is the record's `game`. */
  readonly source?: string | undefined;
  /** The game so far. */
  readonly record: GameRecord;
}

/** What a `Thinker` and an `Analyst` ask their worker. */
export interface ThinkingTasks {
  /** A level's move. `earlier` has the person's finished games, for a level that learns. */
  decide(task: GameTask & { player: string; earlier: readonly GameRecord[] }): Promise<string>;
  /** The best move in the record's last position. */
  assess(task: GameTask): Promise<Assessment>;
  /** The verdict on the move that follows `ply` of the record's moves. */
  judge(task: GameTask & { ply: number; isThorough?: boolean | undefined }): Promise<ReviewedMove>;
  /** A position with one clearly best move, from a game that the computer plays against itself. */
  findPuzzle(task: { game: string; seed: number }): Promise<GameRecord | undefined>;
  /** Every move of the record's last position. */
  analyse(task: GameTask): Promise<RankedMove[]>;
}

/** The moves after the first of these that the same player makes before the turn passes. */
function restOfTurnIn({ game }: Match, moves: readonly string[]): string[] {
  const later = game.clone();
  const turn: string[] = [];
  for (const move of moves) {
    if (later.currentPlayer() !== game.currentPlayer()) break;
    later.executeMove(move);
    turn.push(move);
  }
  return turn.slice(1);
}

/** Makes the tasks. `load` is the app's own function for loading a game. */
export function thinkingTasks(load: (source: string) => Promise<AnyDefinition>): ThinkingTasks {
  async function matchOf({ source, record }: GameTask, ply = record.moves.length): Promise<Match> {
    const definition = await load(source ?? record.game);
    return Match.resume(definition, {
      ...record,
      moves: record.moves.slice(0, ply),
      ending: undefined,
    });
  }

  // The earlier games are the same for every move of a game, and replaying them is slow.
  let recalled: { key: string; habits: Json[] } | undefined;
  function recall(definition: AnyDefinition, earlier: readonly GameRecord[]): Json[] {
    const key = JSON.stringify(earlier);
    if (recalled?.key !== key) recalled = { key, habits: habitsIn(definition, earlier) };
    return recalled.habits;
  }

  return {
    async decide(task) {
      const match = await matchOf(task);
      return decideAs(match, task.player, { memories: recall(match.definition, task.earlier) });
    },
    assess: async (task) => assess(await matchOf(task)),
    async judge(task) {
      const { record, ply, isThorough } = task;
      const match = await matchOf(task, ply);
      const restOfTurn = match.definition.odds && restOfTurnIn(match, record.moves.slice(ply));
      return judgeMove(match, itemAt(record.moves, ply), { isThorough, restOfTurn });
    },
    findPuzzle: async ({ game, seed }) => findPuzzle(await load(game), seed),
    analyse: async (task) => analyse(await matchOf(task)),
  };
}
