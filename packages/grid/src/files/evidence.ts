/** What can show which game a file holds, from the strongest sign to the weakest. */
import type { FileSample } from "@games/core";

export const EVIDENCE = {
  /** A tag or a position says so. */
  declared: 9,
  /** It has a move that no other game has. */
  ownMove: 8,
  /** It starts as only this game can. */
  ownOpening: 7,
  /** Its moves are cells such as `c4`, as in several games. */
  cells: 6,
  /** Its moves are numbers. */
  numbers: 5,
  /** It has one such cell, which may be part of a title. */
  oneCell: 4,
  /** Only the file's extension says so. */
  extension: 3,
  /** It has no moves, and only looks like such a file. */
  layout: 2,
  none: 0,
} as const;

/** Add one of these to the evidence, to say which game is tried first if two have the same. */
export const TRY_FIRST = 0.5;
export const TRY_SECOND = 0.25;

/** The cells such as `c4` in a file's moves. */
export const cellsIn = (moves: string): string[] => moves.match(/(?<![a-z])[a-h][1-8]/gi) ?? [];

/** The number in a `GameType` tag, which PDN gives to many games. */
export function gameTypeOf(sample: FileSample): string | undefined {
  return sample.tag("GameType")?.match(/^\d+/)?.[0];
}

export const GAME_TYPES = { chess: "0", othello: "50" } as const;
