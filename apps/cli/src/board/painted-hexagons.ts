/**
 * Hexagons in coloured blocks. A disc or a square fills its whole cell, and anything else is
 * written in it.
 */
import type { CellRef } from "@games/core";
import { borderAt, hexagonAt, shadeOfHexagon } from "@games/core/internal";
import type { Canvas } from "../terminal/canvas.js";
import { blend, type Colour } from "../terminal/colours.js";
import { drawQuarters } from "../terminal/quarters.js";
import { backgroundOf, foregroundOf, tintOf } from "./cell-colours.js";
import { glyphOf, isVacant, withGhost, type Decorate, type ShownCell } from "./cells.js";
import { cellsIn, centredOn, indentOf, spotAt, type PlacedGrid } from "./grid-layout.js";
import { paletteOf, surfaceOf, TINTS } from "./palette.js";

const BLACK = 0x000000;
const WHITE = 0xffffff;
/** How much darker each of the three shades is than the one before. */
const SHADE_STEP = 0.13;
/** In the screen's columns. */
const BORDER_WIDTH = 1.5;
/** A border is paler than a piece, so that a piece beside it can be seen. */
const BORDER_PALENESS = 0.5;

const fillsCell = ({ piece }: ShownCell): boolean =>
  piece?.kind === "disc" || piece?.kind === "square";

function colourOf(canvas: Canvas, { grid }: PlacedGrid, cell: ShownCell, place: CellRef): Colour {
  const palette = paletteOf(canvas.capabilities);
  const surface = surfaceOf(grid);
  const darkness = SHADE_STEP * shadeOfHexagon(place.row, place.column);
  if (cell.piece && fillsCell(cell)) {
    return blend(palette.pieces[cell.piece.colour], BLACK, darkness);
  }
  const ground = backgroundOf(palette, surface, cell, { ...place, row: 0, column: 0 });
  return tintOf(surface, cell) ?? blend(ground, BLACK, darkness);
}

/** What is written in a cell, and in which colour. */
function markOf(canvas: Canvas, { grid }: PlacedGrid, cell: ShownCell): [string, Colour] {
  const palette = paletteOf(canvas.capabilities);
  const surface = surfaceOf(grid);
  if (fillsCell(cell)) {
    const isPale = cell.piece?.colour === "white" || cell.piece?.colour === "yellow";
    const onPiece = isPale ? BLACK : WHITE;
    if (cell.cursor) return ["> <", onPiece];
    if (cell.picked || cell.better) return ["{ }", onPiece];
    if (cell.highlight) return [cell.highlight === "win" ? "◆" : "•", onPiece];
    return [cell.legal ? "*" : "", onPiece];
  }
  const shown = withGhost(cell);
  if (cell.moveScore && shown === cell) return [cell.moveScore.short, palette.foregrounds[surface]];
  if (cell.legal && !shown.piece) return ["●", TINTS.legal];
  return [isVacant(shown) ? "" : glyphOf(canvas, shown), foregroundOf(palette, surface, shown)];
}

export function drawPaintedHexagons(canvas: Canvas, placed: PlacedGrid, decorate: Decorate): void {
  const { grid, board, size } = placed;
  const { pieces } = paletteOf(canvas.capabilities);
  const shown = [...cellsIn(placed)].map(({ place, down, across }) => {
    const cell = decorate(grid.cells[place.row]?.[place.column] ?? { text: "" }, place);
    return { place, down, across, cell, colour: colourOf(canvas, placed, cell, place) };
  });
  const colours = new Map(
    shown.map(({ place, colour }) => [`${place.row} ${place.column}`, colour]),
  );

  drawQuarters(canvas, board, (screenX, screenY) => {
    const { x, y } = spotAt(placed, screenX, screenY);
    const { row, column } = hexagonAt(x, y);
    const border = borderAt(grid, row, column);
    if (!border) return colours.get(`${row} ${column}`);
    // The borders' outer sides are straight, and slant as the rows do.
    const along = x - (y - 0.5) / 2;
    const reach = BORDER_WIDTH / size.width;
    const isBeside = along > -reach && along < grid.columnLabels.length + reach;
    return isBeside ? blend(pieces[border], WHITE, BORDER_PALENESS) : undefined;
  });

  for (const { down, across, cell, colour } of shown) {
    const [text, foreground] = markOf(canvas, placed, cell);
    const x = centredOn(placed, across, text) + indentOf(placed, down);
    const y = board.y + down * size.height + size.height / 2;
    canvas.put(x, y, text, { foreground, background: colour, bold: true });
  }
}
