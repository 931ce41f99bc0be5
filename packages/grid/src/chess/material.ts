import type { Chess, Color } from "chess.js";
import { fileOf, rankOf } from "./square.js";

/**
 * Whether some series of legal moves could let this side mate, judged by the pieces alone (FIDE's
 * article 6.9). A lone knight or bishop needs the other side's pieces to hem its king in.
 */
export function couldMate(board: Chess, side: Color): boolean {
  const pieces = board
    .board()
    .flat()
    .flatMap((piece) => (piece && piece.type !== "k" ? piece : []));
  const own = pieces.filter(({ color }) => color === side);
  const theirs = pieces.filter(({ color }) => color !== side);
  if (own.length === 0) return false;
  if (own.length === 1 && own[0]?.type === "n") {
    // A queen next to her king could always take the knight.
    return theirs.some(({ type }) => type !== "q");
  }
  if (own.some(({ type }) => type !== "b")) return true;
  const bishops = pieces.filter(({ type }) => type === "b");
  const shades = new Set(bishops.map(({ square }) => (fileOf(square) + rankOf(square)) % 2));
  // A rook or a queen could always step into the bishop's way.
  return shades.size > 1 || theirs.some(({ type }) => type === "p" || type === "n");
}
