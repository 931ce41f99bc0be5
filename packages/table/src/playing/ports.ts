/**
 * The "ports" are what an app gives to a table: storage, threads and the time. A package may not
 * use files, threads or timers itself, so that it runs both in Node and in a browser.
 */
import type { Assessment, GameRecord, Match, RankedMove, ReviewedMove } from "@games/core";
import type { Action } from "./actions.js";
import type { Snapshot } from "./snapshot.js";

/** Keeps the game that is being played. */
export interface Store {
  /** Called after every change. Returns what the players should know, such as that it failed. */
  save(record: GameRecord): string | undefined;
  /** Called when a new game starts, so that the next `save` does not overwrite the last game. */
  startAnother(): void;
}

/** Runs a game's own levels, ideally on another thread. It must not change the match. */
export interface Thinker {
  /** Returns the move that the player with this label would play, as `decideAs` does. */
  decide(match: Match, player: string, signal?: AbortSignal): Promise<string>;
  /** Assesses the position, as `assess` of `@games/core` does. */
  assess(match: Match, signal?: AbortSignal): Promise<Assessment>;
}

/** A cache of text that lasts between runs of an app. Keep only what can be worked out again. */
export interface Shelf {
  /** Undefined where nothing is kept under this key. */
  read(key: string): string | undefined;
  /** Stores the text. It never throws: if the text cannot be stored, it is dropped. */
  write(key: string, text: string): void;
}

/**
 * Judges moves for a review, ideally on other threads. A review calls `judge` for all of a game's
 * moves at once. A call to `analyse` should not have to wait until those have finished.
 */
export interface Analyst {
  /**
   * Judges move number `ply` of the record, counted from 0, as `judgeMove` of `@games/core` does.
   */
  judge(record: GameRecord, ply: number, isThorough?: boolean): Promise<ReviewedMove>;
  /** Analyses the position after the record's last move, as `analyse` of `@games/core` does. */
  analyse(record: GameRecord): Promise<RankedMove[]>;
  /** Where verdicts are kept, so that a review that is opened again need not search again. */
  readonly shelf?: Shelf | undefined;
}

/** The time, for clocks and dates. */
export interface Time {
  /** The time in milliseconds, from any starting point. It never goes backwards. */
  now(): number;
  /** Today's date, such as 2026-03-14. */
  today(): string;
  /** Calls `action` after about this long. Returns a function that cancels it. */
  after(ms: number, action: () => void): () => void;
}

/** Everything that a table needs from the app that runs it. */
export interface Ports {
  /** Finds the levels' moves, and hints. */
  readonly thinker: Thinker;
  /** Runs the clocks and the pauses, and dates a new game. */
  readonly time: Time;
  /** Returns a new seed that nobody can predict, such as for a rematch. */
  freshSeed(): number;
  /** Saves the game. Without one, nothing is kept. */
  readonly store?: Store | undefined;
}

/**
 * A program that plays, such as a bot or a chess engine. The table asks it for each action. A
 * person is not a `Player`: their screen calls `act` instead.
 */
export interface Player {
  /** What to call it at the start of a message: `the bot "python3 bot.py"`. */
  readonly name: string;
  /** A game begins, or is taken up again. The snapshot's viewer is this player's seat. */
  start(snapshot: Snapshot): void;
  /**
   * Moves if the snapshot has a `turn`, and otherwise answers a draw offer. Once `signal` is
   * aborted, the answer is ignored.
   */
  answer(snapshot: Snapshot, signal: AbortSignal): Promise<Action>;
  /** The game is over, and the snapshot has its outcome. */
  end(snapshot: Snapshot): void;
}

/**
 * An error that is the player's own fault, such as a late or illegal answer. In a contest, the
 * player loses the game.
 */
export class PlayerError extends Error {
  /** Tells it from other errors where it is printed. */
  override readonly name = "PlayerError";
}
