/** One cell as it is to be shown now: what the view says, and what the screen adds. */
import type { CellRef, Piece, ViewCell } from "@games/core";
import type { MarkedCell } from "@games/table";
import type { Canvas } from "../terminal/canvas.js";

export interface ShownCell extends MarkedCell {
  /** How much of a disc's width shows while it turns over. */
  readonly turning?: number | undefined;
}

/** Adds the screen's part to a cell of the view. */
export type Decorate = (cell: ViewCell, place: CellRef) => ShownCell;

/** Filled, since the ink gives the colour. */
const GLYPHS: Readonly<Record<Piece["kind"], string>> = {
  disc: "●",
  "crowned-disc": "♚",
  cross: "X",
  ring: "O",
  ship: "■",
  king: "♚",
  queen: "♛",
  rook: "♜",
  bishop: "♝",
  knight: "♞",
  pawn: "♟",
};
const MARK_GLYPHS = {
  miss: ["•", "o"],
  hit: ["X", "X"],
  sunk: ["#", "#"],
  excluded: ["╱", "/"],
  aimed: ["?", "?"],
} as const;
const PIECE_LETTERS = { king: "K", queen: "Q", rook: "R", bishop: "B", knight: "N", pawn: "P" };

export function glyphOf(canvas: Canvas, { text, symbol, piece, mark, heat }: ViewCell): string {
  const { unicode, depth } = canvas.capabilities;
  if (mark && mark !== "flipped" && mark !== "check") return MARK_GLYPHS[mark][unicode ? 0 : 1];
  if (heat !== undefined) return text;
  // A ship's own text is its number, and 0 would pass for a miss.
  if (!unicode) return piece?.kind === "ship" ? "=" : text;
  // Without colour, only the view's own symbols tell the two sides apart.
  if (piece && (depth > 1 || piece.kind === "ship")) return GLYPHS[piece.kind];
  return symbol ?? text;
}

/** For a piece that is off the board, and so has no text of its own. */
export function capturedGlyph(canvas: Canvas, { kind }: Piece): string {
  const letters: Partial<Record<Piece["kind"], string>> = PIECE_LETTERS;
  return canvas.glyph(GLYPHS[kind], letters[kind] ?? "o");
}

export const isVacant = ({ piece, mark, text }: ViewCell): boolean =>
  !piece && !mark && (text === "." || text === "");
