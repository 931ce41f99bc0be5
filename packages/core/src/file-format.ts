/** Games in the files of other programs, such as PGN. */
import type { GameRecord } from "./record.js";

/** One game out of a file. */
export interface GameInFile {
  /** The game, as it would be saved. */
  readonly record: GameRecord;
  /** How many games the file has. */
  readonly count: number;
  /** What the file says and the record does not, such as a result that its moves contradict. */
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
   * How sure it is that the file is of this game, from 0 (it is not) to 10. The surest game reads
   * the file. If it cannot, the others with the same whole number are tried.
   */
  recognise?(sample: FileSample): number;
  /**
   * The game at this place in the text, from 1. Throws a `RecordError` that names the game and the
   * place of its fault. A fault in another game does not matter.
   */
  read(text: string, index: number): GameInFile;
  /** A line on each game of the text, to choose one by: "Ann - Bob, 1-0". No move is checked. */
  list?(text: string): Iterable<string>;
}
