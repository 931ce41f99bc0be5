/** Telling from a file's text which game it holds, without loading any game. */

const CHARACTERS_JUDGED = 65_536;
/** No real game of chess has this many moves of pawns in a row, none of them a capture. */
const CELLS_BEYOND_CHESS = 40;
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

const TAG = /\[\s?\w{1,99}\s?["“]/;
const TAGS_AND_COMMENTS = /\[[^\]\n\r]*\]?|\{[^}]*\}?|(?:[;%]|(?<!\S)#|\/\/)[^\n\r]*/g;
const CHESS_MOVE = /(?:\b[KQRBN]|[♔-♟])[a-h]?[1-8]?[-x]?[a-h][1-8]|O-O|\b[a-h]x[a-h][1-8]/;
const CELL = /(?<![a-z])[a-h][1-8]/gi;
const CELLS_IN_A_ROW = /(?:[a-h][1-8]){3}/i;
/** Most of a board, with a disc on it. It may well hold `O-O`. */
const OTHELLO_POSITION = /^["\ufeff \t]{0,9}(?=[*. -]{0,80}[XO])(?:[XO*.-] ?){48}/im;
const DRAUGHTS_MOVE = /(?<![\d/-])(?!1-1\b)0?[1-9]\d? ?[-–x:] {0,2}0?[1-9]\d?(?![\d/])/;
/** A line of digits, or one that at least starts as a game would. */
const COLUMNS = /^[ \t"\ufeff]{0,99}(?:[1-7]{3}|\d[\d \t,.]*(?:$|\s[01]-[01]|\s1\/2|\s\*))/m;
const RESULT_ALONE = /^(\*|1-0|0-1|1\/2-1\/2)$/;

function tagValue(head: string, name: string): string | undefined {
  return new RegExp(`\\[\\s?${name}\\s?["“]\\s?([^"”\\n]{0,200})`, "i").exec(head)?.[1];
}

function byTags(head: string): string | undefined {
  const type = /^\d+/.exec(tagValue(head, "GameType") ?? "")?.[0];
  if (type !== undefined) return GAME_TYPES.get(type) ?? "checkers";
  const fen = tagValue(head, "FEN") ?? "";
  if (/^[WB?]:/i.test(fen)) return "checkers";
  return fen.includes("/") ? "chess" : undefined;
}

/** Every move has a digit, so text with more long words than digits only mentions moves. */
function isProse(text: string): boolean {
  const words = text.match(/\p{L}{4,}/gu)?.length ?? 0;
  const digits = text.match(/\d/g)?.length ?? 0;
  return words > Math.max(digits, WORDS_OF_A_HEADING);
}

/** Where all the moves are squares such as `c4`: pawns' moves, or discs. */
function bySquares(moves: string, cells: readonly string[], isLaidOutAsPgn: boolean): string[] {
  const first = cells[0]?.toLowerCase();
  if (CELLS_IN_A_ROW.test(moves) || cells.length >= CELLS_BEYOND_CHESS) return ["othello"];
  if (first === "f5" || first === "e6") return ["othello"];
  // The other two first moves of Othello open a game of chess too.
  if (first !== "c4" && first !== "d3") return ["chess"];
  const isUpperCase = first !== cells[0];
  return isLaidOutAsPgn && !isUpperCase ? ["chess", "othello"] : ["othello", "chess"];
}

/** The ids of the games that the text may hold, the likeliest first. The name only settles doubt. */
export function likelyGames(text: string, fileName: string): string[] {
  const head = text.slice(0, CHARACTERS_JUDGED);
  const tagged = byTags(head);
  if (tagged !== undefined) return [tagged];

  const named = EXTENSIONS.get(/\.(\w+)$/.exec(fileName.toLowerCase())?.[1] ?? "");
  const hasTags = TAG.test(head);
  const moves = head.replace(TAGS_AND_COMMENTS, " ");
  if (!hasTags && OTHELLO_POSITION.test(moves)) return ["othello"];
  if (!hasTags && named === undefined && isProse(moves)) return [];
  if (CHESS_MOVE.test(moves)) return ["chess"];
  const hasDraughtsMove = DRAUGHTS_MOVE.test(moves);
  const cells = moves.match(CELL) ?? [];
  // Russian draughts writes c3-d4, as chess may.
  if (named === "checkers" && (hasDraughtsMove || /[a-h][1-8][-:][a-h]/.test(moves)))
    return [named];
  const hasColumns = !hasTags && COLUMNS.test(moves);
  const isOneStrayCell = cells.length === 1 && (hasColumns || hasDraughtsMove);
  if (cells.length > 0 && !isOneStrayCell) {
    return bySquares(moves, cells, hasTags || named === "chess" || /\b1\./.test(moves));
  }
  if (hasColumns) return hasDraughtsMove ? ["checkers", "connect-four"] : ["connect-four"];
  if (hasDraughtsMove) return ["checkers"];
  if (named !== undefined || hasTags) return [named ?? "chess"];
  // A game of Connect Four without moves is its result alone.
  return RESULT_ALONE.test(moves.trim()) ? ["connect-four"] : [];
}
