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

/** Reads a game's standard file format. `exportGame` writes it. */
export interface FileFormat {
  /** As people know it: "PGN". */
  readonly name: string;
  /**
   * The game at this place in the text, from 1. Throws a `RecordError` that names the game and the
   * place of its fault. A fault in another game does not matter.
   */
  read(text: string, index: number): GameInFile;
  /** A line on each game of the text, to choose one by: "Ann - Bob, 1-0". No move is checked. */
  list?(text: string): Iterable<string>;
}
