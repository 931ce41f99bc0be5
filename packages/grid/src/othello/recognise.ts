import type { FileSample } from "@games/core";
import {
  cellsIn,
  EVIDENCE,
  GAME_TYPES,
  gameTypeOf,
  TRY_FIRST,
  TRY_SECOND,
} from "../files/evidence.js";

/** Most of a board, with a disc on it. */
const POSITION = /^["\ufeff \t]{0,9}(?=[*. -]{0,80}[XO])(?:[XO*.-] ?){48}/im;
/** Three cells with nothing between them: `f5d6c3`. */
const CELLS_IN_A_ROW = /(?:[a-h][1-8]){3}/i;
/** No real game of chess has this many moves of pawns in a row, none of them a capture. */
const CELLS_BEYOND_CHESS = 40;
/** Othello has four first moves. Two of them can open a game of chess too. */
const OWN_OPENINGS = ["f5", "e6"];
const SHARED_OPENINGS = ["c4", "d3"];

/** How sure it is that a file is Othello. */
export function recognise(sample: FileSample): number {
  const { moves, hasTags, isProse } = sample;
  const type = gameTypeOf(sample);
  if (type !== undefined) return type === GAME_TYPES.othello ? EVIDENCE.declared : EVIDENCE.none;
  if (!hasTags && POSITION.test(moves)) return EVIDENCE.declared;
  const cells = cellsIn(moves);
  const [first] = cells;
  if (isProse || first === undefined) return EVIDENCE.none;

  const opening = first.toLowerCase();
  const isOwnOpening = OWN_OPENINGS.includes(opening);
  const isRun = CELLS_IN_A_ROW.test(moves) || cells.length >= CELLS_BEYOND_CHESS;
  if (isRun || (isOwnOpening && cells.length > 1)) return EVIDENCE.ownOpening;
  if (!isOwnOpening && !SHARED_OPENINGS.includes(opening)) return EVIDENCE.none;
  const evidence = cells.length === 1 ? EVIDENCE.oneCell : EVIDENCE.cells;
  return evidence + (isOwnOpening ? TRY_FIRST : TRY_SECOND);
}
