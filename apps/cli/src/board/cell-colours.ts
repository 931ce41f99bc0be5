/** The colour under a cell, and of the text on it, whichever way the board is drawn. */
import type { CellRef } from "@games/core";
import type { Colour } from "../terminal/colours.js";
import type { ShownCell } from "./cells.js";
import { TINTS, type Palette, type Surface } from "./palette.js";

/** Above this, the heat's colours are light enough for dark text. */
const LIGHT_HEAT = 0.5;

export function backgroundOf(
  palette: Palette,
  surface: Surface,
  cell: ShownCell,
  { row, column }: CellRef,
): Colour {
  const { mark, piece, heat } = cell;

  if (mark === "hit" || mark === "sunk") return palette[mark];
  if (piece?.kind === "ship") return palette.pieces[piece.colour];
  const [light, dark] = palette.backgrounds[surface];
  const background = (row + column) % 2 === 0 ? light : dark;
  if (heat === undefined) return background;
  // A game from a module may give a heat outside 0 to 1.
  return palette.heat[Math.round(heat * (palette.heat.length - 1))] ?? background;
}

export function foregroundOf(
  palette: Palette,
  surface: Surface,
  { piece, mark, tone, heat }: ShownCell,
): Colour {
  const { black, white, yellow } = palette.pieces;
  if (mark === "hit" || mark === "sunk") return white;
  if (mark === "aimed") return yellow;
  if (heat !== undefined) return heat > LIGHT_HEAT ? black : white;
  if (piece) return piece.kind === "ship" ? black : palette.pieces[piece.colour];
  return surface === "plain" && tone ? palette.tones[tone] : palette.foregrounds[surface];
}

export const isLight = (surface: Surface): boolean => surface === "paper" || surface === "plain";

/** Boards whose cells are never tinted for the last move. That move is marked inside its cell. */
export const keepsColour = (surface: Surface): boolean => surface === "frame" || surface === "sea";

/**
 * The colour that replaces a cell's background. Of several reasons for one, the first here wins.
 */
export function tintOf(surface: Surface, cell: ShownCell): Colour | undefined {
  // In a frame, the preview of a disc already shows where the cursor is.
  const isFrame = surface === "frame";
  if (cell.refused) return TINTS.refused;
  if (cell.cursor && !(isFrame && cell.ghost)) return TINTS.cursor;
  if (cell.ghost && !cell.ghostOf) return TINTS.ghost;
  if (cell.picked) return TINTS.picked;
  if (cell.better) return TINTS.better;
  if (cell.mark === "check") return TINTS.check;
  if (cell.legal && cell.piece) return TINTS.ghost;
  if (cell.highlight === "win" && cell.heat === undefined) return TINTS.win;
  if (cell.highlight === "last" && isLight(surface)) return TINTS.lastOnPaper;
  if (cell.highlight === "last" && !keepsColour(surface)) return TINTS.last;
  return cell.mark === "flipped" ? TINTS.flipped : undefined;
}
