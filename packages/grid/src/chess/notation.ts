/** The ways in which people write a chess move. */
import type { ParsedMove } from "@games/core";
import { castlingSide } from "./castling.js";
import type { ChessGame } from "./game.js";
import { positionOf } from "./position.js";

/** A move without its case, and without the signs that may be left out. */
function bare(move: string): string {
  return move
    .toLowerCase()
    .replaceAll("0", "o")
    .replace(/[\s+#=x!?\p{Pd}]/gu, "");
}

/** Letter case matters only where it tells a bishop from the b pawn. Signs may be left out. */
export function parseTyped(game: ChessGame, text: string): ParsedMove {
  const position = positionOf(game);
  const exact = position.canonical(text);
  if (exact !== undefined) return { moves: [exact] };
  const meant = position.details
    .filter(({ san, lan, piece }) =>
      [san, lan, piece + lan].some((form) => bare(form) === bare(text)),
    )
    .map(({ san }) => san);
  if (meant.length > 1) return { reason: `say which: ${meant.join(" or ")}` };
  if (meant.length === 1) return { moves: meant };
  const castling = bare(text).replace(/^o{2,3}$/, (letters) =>
    Array.from(letters, () => "O").join("-"),
  );
  const side = castlingSide(position.board, castling);
  if (side) {
    const san = side === "k" ? "O-O" : "O-O-O";
    return { moves: [position.canonical(san) ?? san] };
  }
  // No legal move matches. Respell it as the rules expect, so that they can say what is wrong.
  const respelt = text
    .toLowerCase()
    .replace(/^[kqrn]/, (piece) => piece.toUpperCase())
    .replace(/\s?\p{Pd}\s?/gu, "-");
  return { moves: [respelt] };
}

const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
const PIECE_LETTERS = ["K", "Q", "R", "B", "N", ""];
/** A piece, any hint at where it stands, and where it goes. */
const PIECE_MOVE = /^([KQRBN])([a-h]?[1-8]?)[-x]?([a-h][1-8])[+#]*$/;

function toLetter(figurine: string): string {
  return PIECE_LETTERS[FIGURINES.indexOf(figurine) % PIECE_LETTERS.length] ?? figurine;
}

/** Reads a move in a file. It accepts a start square that is not needed, as in `Ng1f3`. */
export function parseWritten(game: ChessGame, written: string): ParsedMove {
  if (written === "--" || written === "Z0") return { reason: "a null move is not a legal move" };
  const position = positionOf(game);
  const text = written
    .replace(/[♔-♟]/g, toLetter)
    .replace(/^P(?=[a-hx])|e\.?p\.?$|\.$/g, "")
    .replace(/[:×]/, "x")
    .replace(/^[0o]-[0o](-[0o])?/, (castling) => castling.replace(/[0o]/g, "O"));
  const exact = position.canonical(text);
  if (exact !== undefined) return { moves: [exact] };

  const [, letter, hint = "", to] = PIECE_MOVE.exec(text) ?? [];
  if (letter === undefined) {
    const parsed = parseTyped(game, text);
    // In a file, `bxc3` is a pawn's move. Reading it as a bishop's would hide an error in the file.
    const isBishop = "moves" in parsed && parsed.moves[0]?.startsWith("B");
    return isBishop && text.startsWith("bx") ? { moves: [text] } : parsed;
  }
  const meant = position.details
    .filter((move) => move.piece === letter.toLowerCase() && move.to === to)
    .filter(({ from }) => from.includes(hint))
    .map(({ san }) => san);
  if (meant.length > 1) return { reason: `it could be ${meant.join(" or ")}` };
  return { moves: [meant[0] ?? text] };
}
