/** Opening a file's text, whether it is a saved game or another program's. */
import {
  parseRecord,
  RecordError,
  type AnyDefinition,
  type FileFormat,
  type GameInFile,
} from "@games/core";
import { decodeText, whyNotText } from "@games/core/text";
import { BUILT_IN_GAMES, type Catalog } from "../catalog.js";
import { likelyFormats } from "./detect-game.js";

/**
 * The limit on a file's size. The longest built-in game, a million moves of Nim with a clock, takes
 * about 20 MiB.
 */
export const LARGEST_MIB = 32;
const MIB = 2 ** 20;
/**
 * A saved game, even a damaged one: it is empty, starts as a JSON object, or has a `format` key
 * somewhere. A `{` alone is not enough, since it also starts a comment in PGN.
 */
export const SAVED_GAME = /^\s*(\{\s*"\w+"\s*:|$)|\{\s*"format"\s*:/;

/** What is known of a file beside its text. */
export interface ImportOptions {
  /** The file's name. Its extension is used only if the text does not show which game it is. */
  readonly fileName?: string | undefined;
  /** Which game of the file to read, counted from 1. The first by default. */
  readonly index?: number | undefined;
  /** The game to read the file as, if it is known. It needs a `fileFormat`. */
  readonly definition?: AnyDefinition | undefined;
  /** The games that the file may hold. The built-in ones by default. */
  readonly catalog?: Catalog | undefined;
}

/** One game out of a file, and what kind of file that is. */
export interface ImportedGame extends GameInFile {
  /** Such as "PGN". Undefined for a saved game, the only kind that may be written back. */
  readonly format: string | undefined;
}

/** The PGN and PDN standards ask for Latin-1. Programs on Windows write this variant of it. */
const STANDARD_CODE_PAGE = "windows-1252";

/** A game file's text. */
export interface GameText {
  /** What to give to {@link importGame}. */
  readonly text: string;
  /**
   * A warning that some names may look wrong. It is present if the file was not UTF-8 and no code
   * page was named.
   */
  readonly note?: string;
}

/**
 * Reads a game file's bytes: as UTF-8 or UTF-16, or else in the code page that is named, or else in
 * the one that PGN and PDN prescribe. Throws a `RecordError` for a file that is not text.
 */
export function decodeGameFile(bytes: Uint8Array, codePage?: string): GameText {
  const unicode = decodeText(bytes);
  if (unicode !== undefined) return { text: unicode };
  const text = decodeText(bytes, codePage ?? STANDARD_CODE_PAGE);
  if (text === undefined) throw new RecordError("not-a-record", whyNotText(bytes));
  // A saved game is always written in UTF-8, so this one has been damaged.
  if (SAVED_GAME.test(text)) {
    throw new RecordError("not-json", "it is not UTF-8 text, or is cut short");
  }
  if (codePage !== undefined) return { text };
  return { text, note: "it is not UTF-8, so it was read as Windows-1252" };
}

function readSaved(text: string, index: number): ImportedGame {
  const record = parseRecord(text);
  if (index !== 1) {
    throw new RecordError("not-a-record", `it has only 1 game, so there is no game ${index}`);
  }
  return { record, count: 1, notes: [], format: undefined };
}

function readAs(format: FileFormat, text: string, index: number): ImportedGame {
  return { ...format.read(text, index), format: format.name };
}

/**
 * Reads a saved game, PGN, PDN, or a transcript of Othello or Connect Four.
 * Rejects with a `RecordError` that names the cause and the place.
 */
export async function importGame(
  text: string,
  { fileName = "", index = 1, definition, catalog = BUILT_IN_GAMES }: ImportOptions = {},
): Promise<ImportedGame> {
  if (text.length > LARGEST_MIB * MIB) {
    throw new RecordError("not-a-record", `it is larger than ${LARGEST_MIB} MiB`);
  }
  if (SAVED_GAME.test(text)) return readSaved(text, index);
  if (definition?.fileFormat) return readAs(definition.fileFormat, text, index);

  let likeliestFault: RecordError | undefined;
  for (const format of await likelyFormats(text, fileName, catalog)) {
    try {
      return readAs(format, text, index);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      likeliestFault ??= error;
    }
  }
  if (likeliestFault) throw likeliestFault;
  const looksLikeJson = /^\s*[{[]/.test(text) || /\.json$/i.test(fileName);
  if (looksLikeJson) return readSaved(text, index);
  throw new RecordError(
    "not-json",
    "it is not JSON, as a saved game is, and has no moves of PGN, PDN or a transcript",
  );
}
