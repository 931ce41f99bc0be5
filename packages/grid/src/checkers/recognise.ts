import type { FileSample } from "@games/core";
import { EVIDENCE, GAME_TYPES, gameTypeOf, TRY_FIRST } from "../files/evidence.js";

/** `11-15` or `22x15`, but not a date or a result such as `1-1`. */
const MOVE = /(?<![\d/-])(?!1-1\b)0?[1-9]\d? ?[-–x:] {0,2}0?[1-9]\d?(?![\d/])/;
/** Russian draughts writes `c3-d4` or `cd4`. The reader then says that it is another kind. */
const LETTERED_MOVE = /[a-h][1-8][-:x][a-h]|\b[aceg]3?[bdfh]4\b/;
/** Draughts with lettered squares has no letters for pieces, and no castling. */
const NOT_DRAUGHTS = /\b[KQRBN][a-h1-8]{0,2}[-x]?[a-h][1-8]|[♔-♟]|O-O/;
/** A position starts with whose turn it is. */
const POSITION = /^[WB?]:/i;

/** How sure it is that a file is checkers, or another kind of draughts. */
export function recognise(sample: FileSample): number {
  const { moves, hasExtension, isProse } = sample;
  const type = gameTypeOf(sample);
  if (type !== undefined) {
    const isOtherGame = Object.values<string>(GAME_TYPES).includes(type);
    return isOtherGame ? EVIDENCE.none : EVIDENCE.declared;
  }
  if (POSITION.test(sample.tag("FEN") ?? "")) return EVIDENCE.declared;
  if (isProse) return EVIDENCE.none;
  const hasMove = MOVE.test(moves);
  const fitsItsName =
    hasExtension && (hasMove || LETTERED_MOVE.test(moves)) && !NOT_DRAUGHTS.test(moves);
  if (fitsItsName) return EVIDENCE.declared;
  if (hasMove) return EVIDENCE.numbers + TRY_FIRST;
  return hasExtension ? EVIDENCE.extension : EVIDENCE.none;
}
