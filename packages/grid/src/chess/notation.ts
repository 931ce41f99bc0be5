/** The ways in which people write a chess move. */
import type { ParsedMove } from "@games/core";
import { stateOf } from "../state-game.js";
import type { ChessGame } from "./game.js";

/** A move without its case, and without the signs that may be left out. */
function bare(move: string): string {
  return move
    .toLowerCase()
    .replaceAll("0", "o")
    .replace(/[\s+#=x!?\p{Pd}]/gu, "");
}

/** Letter case matters only where it tells a bishop from the b pawn. Signs may be left out. */
export function parseTyped(game: ChessGame, text: string): ParsedMove {
  const position = stateOf(game);
  const exact = position.canonical(text);
  if (exact !== undefined) return { moves: [exact] };
  const meant = position.details
    .filter(({ san, lan, piece }) =>
      [san, lan, piece + lan].some((form) => bare(form) === bare(text)),
    )
    .map(({ san }) => san);
  if (meant.length > 1) return { reason: `say which: ${meant.join(" or ")}` };
  if (meant.length === 1) return { moves: meant };
  // The rules say what is wrong with it, once it is spelt their way.
  const respelt = text
    .toLowerCase()
    .replace(/^[kqrn]/, (piece) => piece.toUpperCase())
    .replace(/\s?\p{Pd}\s?/gu, "-");
  return { moves: [respelt] };
}
