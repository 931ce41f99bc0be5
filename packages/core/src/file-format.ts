/** Games in the files of other programs, such as PGN. */
import type { GameRecord } from "./record.js";

/** Reads a game's standard file format. `exportGame` writes it. */
export interface FileFormat {
  /** As people know it: "PGN". */
  readonly name: string;
  /** The game at this place in the text, from 1. */
  read(text: string, index: number): GameRecord;
}
