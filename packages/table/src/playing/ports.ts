/** What an app supplies to a table, since a package may not touch the machine. */
import type { Assessment, GameRecord, Match, RankedMove, ReviewedMove } from "@games/core";
import type { Action } from "./actions.js";
import type { Snapshot } from "./snapshot.js";

/** Keeps the game that is being played. */
export interface Store {
  /** Called after every change. Returns what the players should know, such as that it failed. */
  save(record: GameRecord): string | undefined;
  /** What is saved from now on is another game. */
  startAnother(): void;
}

/** Runs a game's own levels, best on another thread. It must not change the match. */
export interface Thinker {
  /** `decideAs` for this player's label. */
  decide(match: Match, player: string, signal?: AbortSignal): Promise<string>;
  /** Core's `assess` of the position. */
  assess(match: Match, signal?: AbortSignal): Promise<Assessment>;
}

/** Text that an app keeps between runs. Losing it must cost nothing that cannot be made again. */
export interface Shelf {
  /** Undefined where nothing is kept under this key. */
  read(key: string): string | undefined;
  /** It does not throw: what cannot be kept is dropped. */
  write(key: string, text: string): void;
}

/**
 * Judges moves for a review, best on other threads. All of a game's verdicts are asked for at once,
 * and an analysis should not wait behind them.
 */
export interface Analyst {
  /** Core's `judgeMove` of the move that follows `ply` of the record's moves. */
  judge(record: GameRecord, ply: number, isThorough?: boolean): Promise<ReviewedMove>;
  /** Core's `analyse` of the position after all of them. */
  analyse(record: GameRecord): Promise<RankedMove[]>;
  /** Where verdicts are kept, so that coming back to a review costs nothing. */
  readonly shelf?: Shelf | undefined;
}

/** The time, for clocks and dates. */
export interface Time {
  /** Milliseconds from any start. They never go back. */
  now(): number;
  /** Such as 2026-03-14. */
  today(): string;
  /** Calls `action` after about this long. Returns a function that cancels it. */
  after(ms: number, action: () => void): () => void;
}

/** All of a table's ports. */
export interface Ports {
  /** Finds the levels' moves, and hints. */
  readonly thinker: Thinker;
  /** Runs the clocks and the pauses, and dates a new game. */
  readonly time: Time;
  /** A seed that nobody can foresee, such as a rematch needs. */
  freshSeed(): number;
  /** Saves the game. Without one, nothing is kept. */
  readonly store?: Store | undefined;
}

/** Somebody whom the table asks for actions: a bot or an engine. A person's screen calls `act`. */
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

/** A player's own fault, such as a late or illegal answer. It costs a game in a contest. */
export class PlayerError extends Error {
  /** Tells it from other errors where it is printed. */
  override readonly name = "PlayerError";
}
