import type { FileSample } from "@games/core";
import { cellsIn, EVIDENCE, GAME_TYPES, gameTypeOf, TRY_FIRST } from "../files/evidence.js";

/** A move that only chess has: a piece's, castling, or a pawn's capture. */
const OWN_MOVE = /(?:\b[KQRBN]|[♔-♟])[a-h]?[1-8]?[-x]?[a-h][1-8]|O-O|\b[a-h]x[a-h][1-8]/;
/** White's first move in UCI's spelling, which no game of Othello starts with: `g1f3`. */
const FIRST_UCI_MOVE = /^\W*(?:1\W+)?[a-h][12][a-h][34]\b/;
const FIRST_MOVE_NUMBER = /\b1\./;

/** How sure it is that a file is chess. */
export function recognise(sample: FileSample): number {
  const { moves, hasTags, hasExtension, isProse } = sample;
  const type = gameTypeOf(sample);
  if (type !== undefined) return type === GAME_TYPES.chess ? EVIDENCE.declared : EVIDENCE.none;
  if (sample.tag("FEN")?.includes("/")) return EVIDENCE.declared;
  if (isProse) return EVIDENCE.none;
  if (OWN_MOVE.test(moves) || FIRST_UCI_MOVE.test(moves)) return EVIDENCE.ownMove;
  // A pawn's move is written as a cell, such as `e4`, so it looks like an Othello move.
  const cells = cellsIn(moves);
  const [first] = cells;
  const evidence = cells.length === 1 ? EVIDENCE.oneCell : EVIDENCE.cells;
  // Unlike Othello, chess numbers its moves, and writes its squares in small letters.
  const isLaidOutAsPgn = hasTags || hasExtension || FIRST_MOVE_NUMBER.test(moves);
  if (first !== undefined) {
    return isLaidOutAsPgn && first === first.toLowerCase() ? evidence + TRY_FIRST : evidence;
  }
  if (hasExtension) return EVIDENCE.extension;
  return hasTags ? EVIDENCE.layout : EVIDENCE.none;
}
