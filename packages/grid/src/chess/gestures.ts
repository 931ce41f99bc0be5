/** Making chess moves by pointing. */
import type { CellRef, Gesture } from "@games/core";
import type { Move } from "chess.js";
import { cellRef } from "../squares.js";
import type { ChessPosition } from "./position.js";
import { fileOf, rankOf } from "./square.js";
import { drawPiece, KINDS } from "./view.js";

/** The order in which a board offers the promotions. */
const PROMOTIONS = "qnrb";

const cellOf = (square: string): CellRef => cellRef(8 - rankOf(square), fileOf(square));

function gesturesFor(move: Move): Gesture[] {
  const { san, from, to, promotion, color } = move;
  const gesture = { move: san, path: [cellOf(from), cellOf(to)] };
  if (promotion) {
    return [{ ...gesture, variant: KINDS[promotion], becomes: drawPiece(color, promotion) }];
  }
  if (!san.startsWith("O")) return [gesture];
  // Many players castle by putting the king on its rook.
  const rook = `${move.isKingsideCastle() ? "h" : "a"}${rankOf(from)}`;
  return [gesture, { move: san, path: [cellOf(from), cellOf(rook)] }];
}

export function gesturesOf(position: ChessPosition): Gesture[] {
  if (position.over) return [];
  const orderOf = ({ promotion }: Move): number => (promotion ? PROMOTIONS.indexOf(promotion) : 0);
  return position.details.toSorted((a, b) => orderOf(a) - orderOf(b)).flatMap(gesturesFor);
}
