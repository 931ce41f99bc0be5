/** One cell as it is to be shown now: what the view says, and what the screen adds. */
import type { CellRef, Piece, ViewCell } from "@games/core";
import type { MarkedCell } from "@games/table";
import type { Canvas } from "../terminal/canvas.js";
import { hasColour } from "../terminal/capabilities.js";

export interface ShownCell extends MarkedCell {
  /** How much of a disc's width shows while it turns over. */
  readonly turning?: number | undefined;
}

/** Adds the screen's part to a cell of the view. */
export type Decorate = (cell: ViewCell, place: CellRef) => ShownCell;

/** Both sides use the filled symbols, and are told apart by their colour. */
const GLYPHS: Readonly<Record<Piece["kind"], string>> = {
  disc: "●",
  "crowned-disc": "♚",
  cross: "X",
  ring: "O",
  ship: "■",
  line: "━",
  square: "■",
  king: "♚",
  queen: "♛",
  rook: "♜",
  bishop: "♝",
  knight: "♞",
  pawn: "♟",
};
const MARK_GLYPHS = {
  miss: { unicode: "•", ascii: "o" },
  hit: { unicode: "X", ascii: "X" },
  sunk: { unicode: "#", ascii: "#" },
  excluded: { unicode: "╱", ascii: "/" },
  aimed: { unicode: "?", ascii: "?" },
};
const PIECE_LETTERS: Partial<Record<Piece["kind"], string>> = {
  king: "K",
  queen: "Q",
  rook: "R",
  bishop: "B",
  knight: "N",
  pawn: "P",
};

export function glyphOf(canvas: Canvas, { text, symbol, piece, mark, heat }: ViewCell): string {
  const { capabilities } = canvas;
  if (mark && mark !== "flipped" && mark !== "check") {
    const { unicode, ascii } = MARK_GLYPHS[mark];
    return canvas.glyph(unicode, ascii);
  }
  if (heat !== undefined) return text;
  // A ship's own text is its number, and a 0 would look like the "o" of a miss.
  if (!capabilities.unicode) return piece?.kind === "ship" ? "=" : text;
  // Without colour, only the view's own symbols tell the two sides apart.
  if (piece && (hasColour(capabilities) || piece.kind === "ship")) return GLYPHS[piece.kind];
  return symbol ?? text;
}

/** For a piece that is off the board, and so has no text of its own. */
export function capturedGlyph(canvas: Canvas, { kind }: Piece): string {
  return canvas.glyph(GLYPHS[kind], PIECE_LETTERS[kind] ?? "o");
}

export const isVacant = ({ piece, mark, text }: ViewCell): boolean =>
  !piece && !mark && (text === "." || text === "");

/** The cell itself, or the piece that a pick would put on it. */
export const withGhost = (cell: ShownCell): ViewCell =>
  cell.ghost && !cell.piece ? (cell.ghostOf ?? cell) : cell;
