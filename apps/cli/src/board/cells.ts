/** One cell as it is to be shown now: what the view says, and what the screen adds. */
import type { CellRef, Piece, ViewCell } from "@games/core";
import type { Marks, Worth } from "@games/table";
import type { Canvas } from "../terminal/canvas.js";

export interface ShownCell extends ViewCell, Partial<Marks> {
  /** The piece that a pick would put here. */
  readonly ghostOf?: ViewCell | undefined;
  /** Of the move that ends here. */
  readonly worth?: Worth | undefined;
  /** Part of the move that would have been better than the last. */
  readonly better?: boolean | undefined;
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
  if (!unicode || heat !== undefined) return text;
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
