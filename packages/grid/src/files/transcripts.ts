/** Transcripts: a game a line, as its moves and little else. */
import { RecordError } from "@games/core";
import { plainSigns, unifyLineEnds, WrittenGame } from "./written-game.js";

/** What a line holds, without its comment and its result. */
export interface TranscriptLine {
  readonly position?: string | undefined;
  readonly moves: Iterable<string>;
  readonly note?: string | undefined;
}

const MOST_LINES = 500_000;
const COMMENT = /[;#%]|\/\//;
const RESULT = /(?:^|[\s,])(\d{1,2} ?[-:] ?\d{1,2}|1\/2(?:-1\/2)?|\*)$/;
/** Three letters in a row are a word, unless they are discs or a pass. */
const STARTS_WITH_WORD = /^(?![xo\s]{3}|pass)(\p{L}{1,2}\s)?\p{L}{3}/iu;
const RUN_OF_MOVES = /(?:[a-h][1-8]\s?){2}|\b[1-7]{3,42}\b/i;
const LABEL = /^[^:]*:\s/;
const FIRST_MOVE_NUMBER = /^(\d{1,3})\./;

/** A move's number needs its dot, which tells it from a column. */
export const MOVE_NUMBERS = /(?<=^|[\s,])\d{1,3}\.+/g;

/** A line without its comment, and without a label such as `Game 1:`. A heading leaves nothing. */
function contentOf(line: string): string {
  const [written = ""] = line.split(COMMENT, 1);
  const content = plainSigns(written.replace(/[\p{Cf}\p{Cc}"]/gu, " ")).trim();
  if (!STARTS_WITH_WORD.test(content)) return content;
  return RUN_OF_MOVES.test(content) ? content.replace(LABEL, "") : "";
}

function* linesOf(text: string): Generator<{ content: string; line: number }> {
  const lines = unifyLineEnds(text)
    .trimEnd()
    .split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) {
    throw new RecordError("not-a-record", `it has more than ${MOST_LINES} lines`);
  }
  for (const [at, written] of lines.entries()) {
    const content = contentOf(written);
    if (content !== "") yield { content, line: at + 1 };
  }
}

/**
 * The games of a transcript, usually one on each line. A game continues on the next line if that
 * line starts with a later move number, or if the file lists one move on each line.
 */
export function* transcriptGames(
  text: string,
  readLine: (content: string) => TranscriptLine,
): Generator<WrittenGame> {
  let game: WrittenGame | undefined;
  let isList = false;
  for (const { content, line } of linesOf(text)) {
    const result = RESULT.exec(content);
    const { position, moves, note } = readLine(content.slice(0, result?.index));
    const ofLine = new WrittenGame(line);
    for (const move of moves) {
      ofLine.addMove(move, line);
      if (ofLine.fault) break;
    }
    if (position !== undefined) ofLine.tags.set("fen", position);
    ofLine.result = result?.[1];
    ofLine.note = note;

    const isSingle = ofLine.moves.length <= 1 && position === undefined;
    const isLaterMove = Number(FIRST_MOVE_NUMBER.exec(content)?.[1]) > 1;
    if (game && game.result === undefined && (isLaterMove || (isList && isSingle))) {
      for (const move of ofLine.moves) game.addMove(move.text, line);
      game.result = ofLine.result;
    } else {
      if (game) yield game;
      game = ofLine;
      isList = isSingle;
    }
  }
  if (game) yield game;
}

/** Each match in turn, so that a huge line is never split whole. */
export function* wordsOf(content: string, word: RegExp): Generator<string> {
  for (const [text] of content.matchAll(word)) yield text;
}
