/** The colour under a cell, and of the text on it, whichever way the board is drawn. */
import type { CellRef } from "@games/core";
import type { Colour } from "../terminal/colours.js";
import type { ShownCell } from "./cells.js";
import type { Palette, Surface } from "./palette.js";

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
