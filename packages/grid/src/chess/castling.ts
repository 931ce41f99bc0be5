import type { Chess, Square } from "chess.js";

/** A castling as people write it: `O-O-O`, or the king's step as in `e1g1`. */
const KINGSIDE = /^(O-O|e([18])[gh]\2)[+#]?$/;
const QUEENSIDE = /^(O-O-O|e([18])[ca]\2)[+#]?$/;

/** The files between the king and the rook, and of those the two that the king crosses. */
const FILES = {
  k: { between: ["f", "g"], crossed: ["f", "g"] },
  q: { between: ["d", "c", "b"], crossed: ["d", "c"] },
};

const homeRank = (board: Chess): number => (board.turn() === "w" ? 1 : 8);

/** The side to which the text castles, if it is a castling. `e1g1` may be a rook's move too. */
export function castlingSide(board: Chess, move: string): "k" | "q" | undefined {
  const kingsSquare = `e${homeRank(board)}` as Square;
  const movesKing = move.startsWith(kingsSquare) && board.get(kingsSquare)?.type === "k";
  if (!move.startsWith("O") && !movesKing) return undefined;
  if (KINGSIDE.test(move)) return "k";
  return QUEENSIDE.test(move) ? "q" : undefined;
}

/** Undefined where the mover may castle to that side. */
export function whyNoCastling(board: Chess, side: "k" | "q"): string | undefined {
  const mover = board.turn();
  const squareOn = (file: string): Square => `${file}${homeRank(board)}` as Square;
  if (!board.getCastlingRights(mover)[side]) {
    return "you cannot castle once the king or that rook has moved";
  }
  const taken = FILES[side].between.map(squareOn).find((square) => board.get(square));
  if (taken) return `you cannot castle while a piece stands on ${taken}`;
  if (board.inCheck()) return "you cannot castle while your king is in check";
  const enemy = mover === "w" ? "b" : "w";
  const attacked = FILES[side].crossed
    .map(squareOn)
    .find((square) => board.isAttacked(square, enemy));
  return attacked && `you cannot castle while ${attacked} is attacked`;
}
