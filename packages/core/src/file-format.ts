/** Games in the files of other programs, such as PGN. */
import type { GameRecord } from "./record.js";

/** One game out of a file. */
export interface GameInFile {
  /** The game, as it would be saved. */
  readonly record: GameRecord;
  /** How many games the file has. */
  readonly count: number;
  /**
   * Remarks on what the file says but the record leaves out. One example is a result that does not
   * agree with the moves.
   */
  readonly notes: readonly string[];
}

/** The start of a file whose game is not known yet. */
export interface FileSample {
  /** The text without its tags and comments. */
  readonly moves: string;
  /** Whether it has tags as PGN has them, such as `[Event "Final"]`. */
  readonly hasTags: boolean;
  /** Whether the file's name ends in this format's `extension`. */
  readonly hasExtension: boolean;
  /** True for sentences that only mention some moves, with no tags and no known extension. */
  readonly isProse: boolean;
  /** The value of the first tag with this name. */
  tag(name: string): string | undefined;
}

/** Reads a game's standard file format. `exportGame` writes it. */
export interface FileFormat {
  /** As people know it: "PGN". */
  readonly name: string;
  /** What the names of such files end in, without the dot: "pgn". */
  readonly extension?: string | undefined;
  /**
   * Says how sure it is that the file holds this game, from 0 (it does not) to 10. The game with
   * the highest number reads the file. If that fails, the other games with the same whole number
   * are tried: after 7.5, a game that answered 7 is tried, but not one that answered 6.9.
   */
  recognise?(sample: FileSample): number;
  /**
   * Reads game number `index` of the text, counted from 1. If that game has an error, it throws a
   * `RecordError` that names the game and the place. Errors in the other games are ignored.
   */
  read(text: string, index: number): GameInFile;
  /**
   * Describes each game of the text in one line, such as "Ann - Bob, 1-0", so that a user can
   * choose one. It does not check the moves.
   */
  list?(text: string): Iterable<string>;
}
