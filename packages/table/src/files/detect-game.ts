/** Telling from a file's text which game it holds, without loading any game. */
import { itemAt } from "@games/core";

const CHARACTERS_READ = 65_536;
/** No real game of chess has this many moves of pawns in a row, none of them a capture. */
const CELLS_BEYOND_CHESS = 40;
/** A file of moves may have this many long words, in a title or the like. */
const WORDS_OF_A_HEADING = 20;

const EXTENSIONS = new Map([
  ["pgn", "chess"],
  ["pdn", "checkers"],
]);
/** PDN numbers its games, and those not listed here are kinds of draughts. */
const GAME_TYPES = new Map([
  ["0", "chess"],
  ["50", "othello"],
]);

/** The start of a tag of PGN or PDN: `[Event "`. */
const TAG = /\[\s?\w{1,99}\s?["“]/;
/** A tag, a comment in braces, or one from `;`, `%`, `#` or `//` to the end of its line. */
const TAGS_AND_COMMENTS = /\[[^\]\n\r]*\]?|\{[^}]*\}?|(?:[;%]|(?<!\S)#|\/\/)[^\n\r]*/g;
/** A move that only chess has: a piece's, castling, or a pawn's capture. */
const CHESS_MOVE = /(?:\b[KQRBN]|[♔-♟])[a-h]?[1-8]?[-x]?[a-h][1-8]|O-O|\b[a-h]x[a-h][1-8]/;
const CELL = /(?<![a-z])[a-h][1-8]/gi;
/** Three cells with nothing between them, as Othello is written: `f5d6c3`. */
const CELLS_IN_A_ROW = /(?:[a-h][1-8]){3}/i;
/** Most of an Othello board, with a disc on it. Its discs may spell `O-O`, as castling does. */
const OTHELLO_POSITION = /^["\ufeff \t]{0,9}(?=[*. -]{0,80}[XO])(?:[XO*.-] ?){48}/im;
/** `11-15` or `22x15`, but not a date or a result such as `1-1`. */
const DRAUGHTS_MOVE = /(?<![\d/-])(?!1-1\b)0?[1-9]\d? ?[-–x:] {0,2}0?[1-9]\d?(?![\d/])/;
/** A move by two squares, or by the first one's letter, from a dark square of the third row. */
const CELL_TO_CELL = /[a-h][1-8][-:x][a-h]|\b[aceg]3?[bdfh]4\b/;
/** White's first move in UCI's spelling, which no game of Othello starts with: `g1f3`. */
const FIRST_UCI_MOVE = /^\W*(?:1\W+)?[a-h][12][a-h][34]\b/;
/** A chess piece's letter, or castling. Draughts with lettered squares has neither. */
const CHESS_PIECE = /\b[KQRBN][a-h1-8]{0,2}[-x]?[a-h][1-8]|[♔-♟]|O-O/;
/** Connect Four's moves: a line of digits, or one that starts with three column numbers. */
const COLUMNS = /^[ \t"\ufeff]{0,99}(?:[1-7]{3}|\d[\d \t,.]*(?:$|\s[01]-[01]|\s1\/2|\s\*))/m;
const FIRST_MOVE_NUMBER = /\b1\./;
const RESULT_ALONE = /^(\*|1-0|0-1|1\/2-1\/2)$/;

function tagValue(head: string, name: string): string | undefined {
  return new RegExp(`\\[\\s?${name}\\s?["“]\\s?([^"”\\n]{0,200})`, "i").exec(head)?.[1];
}

function byTags(head: string): string | undefined {
  const type = tagValue(head, "GameType")?.match(/^\d+/)?.[0];
  if (type !== undefined) return GAME_TYPES.get(type) ?? "checkers";
  const fen = tagValue(head, "FEN");
  if (fen === undefined) return undefined;
  // A position of draughts starts with whose turn it is, and one of chess has slashes between ranks.
  if (/^[WB?]:/i.test(fen)) return "checkers";
  return fen.includes("/") ? "chess" : undefined;
}

function byExtension(fileName: string): string | undefined {
  const extension = /\.(\w+)$/.exec(fileName.toLowerCase())?.[1];
  return extension === undefined ? undefined : EXTENSIONS.get(extension);
}

/** Every move has a digit, so text with more long words than digits only mentions moves. */
function isProse(text: string): boolean {
  const words = text.match(/\p{L}{4,}/gu)?.length ?? 0;
  const digits = text.match(/\d/g)?.length ?? 0;
  return words > Math.max(digits, WORDS_OF_A_HEADING);
}

/** Where all the moves are cells such as `c4`, they are pawns' moves or Othello's discs. */
function byCells(moves: string, cells: readonly string[], isLaidOutAsPgn: boolean): string[] {
  const firstAsWritten = itemAt(cells, 0);
  const first = firstAsWritten.toLowerCase();
  if (CELLS_IN_A_ROW.test(moves) || cells.length >= CELLS_BEYOND_CHESS) return ["othello"];
  // Othello has four first moves, and White cannot open a game of chess with these two.
  if (first === "f5" || first === "e6") return ["othello"];
  // The other two can open either game.
  if (first !== "c4" && first !== "d3") return ["chess"];
  const isUpperCase = first !== firstAsWritten;
  return isLaidOutAsPgn && !isUpperCase ? ["chess", "othello"] : ["othello", "chess"];
}

/** The ids of the games that the text may hold, the likeliest first. The name only settles doubt. */
export function likelyGames(text: string, fileName: string): string[] {
  const head = text.slice(0, CHARACTERS_READ);
  const tagged = byTags(head);
  if (tagged !== undefined) return [tagged];

  const named = byExtension(fileName);
  const hasTags = TAG.test(head);
  const moves = head.replace(TAGS_AND_COMMENTS, " ");
  if (!hasTags && OTHELLO_POSITION.test(moves)) return ["othello"];
  if (!hasTags && named === undefined && isProse(moves)) return [];
  const hasDraughtsMove = DRAUGHTS_MOVE.test(moves);
  const cells = moves.match(CELL) ?? [];
  // Russian draughts writes `c3-d4` or `cd4`, as chess may. The reader of PDN names that kind.
  const mayBeDraughts = hasDraughtsMove || CELL_TO_CELL.test(moves);
  if (named === "checkers" && mayBeDraughts && !CHESS_PIECE.test(moves)) return [named];
  if (CHESS_MOVE.test(moves) || FIRST_UCI_MOVE.test(moves)) return ["chess"];
  const hasColumns = !hasTags && COLUMNS.test(moves);
  const isOneStrayCell = cells.length === 1 && (hasColumns || hasDraughtsMove);
  if (cells.length > 0 && !isOneStrayCell) {
    const isLaidOutAsPgn = hasTags || named === "chess" || FIRST_MOVE_NUMBER.test(moves);
    return byCells(moves, cells, isLaidOutAsPgn);
  }
  if (hasColumns) return hasDraughtsMove ? ["checkers", "connect-four"] : ["connect-four"];
  if (hasDraughtsMove) return ["checkers"];
  if (named !== undefined) return [named];
  if (hasTags) return ["chess"];
  // A game of Connect Four without moves is its result alone.
  return RESULT_ALONE.test(moves.trim()) ? ["connect-four"] : [];
}
