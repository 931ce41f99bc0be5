/** Grids with their titles, labels and captions. */
import type { View } from "@games/core";
import { placeLabels, type PlacedLabels } from "@games/core/internal";
import type { Named } from "@games/table";
import { labelOf, personalise } from "@games/table/internal";
import { BOLD, FAINT, type Canvas } from "../terminal/canvas.js";
import { canPaint } from "../terminal/capabilities.js";
import { cutTo, widthOf } from "../terminal/text.js";
import { drawCards } from "./cards.js";
import type { Decorate } from "./cells.js";
import { drawEdgeBoard } from "./edge-board.js";
import { drawFleet } from "./fleet-list.js";
import { centredOn, indentOf, type PlacedGrid } from "./grid-layout.js";
import { drawLetteredBoard } from "./lettered-board.js";
import { drawPaintedBoard } from "./painted-board.js";
import { drawPaintedHexagons } from "./painted-hexagons.js";

/** How far a title or a caption may reach into the gap after its grid. */
const OVERHANG = 2;

/** The labels of the rows and columns that are visible. */
function visibleLabels(placed: PlacedGrid): PlacedLabels {
  const { grid, firstRow, firstColumn, rowCount, columnCount } = placed;
  const ofRows = <T>(all: readonly T[]): T[] => all.slice(firstRow, firstRow + rowCount);
  const ofColumns = <T>(all: readonly T[]): T[] =>
    all.slice(firstColumn, firstColumn + columnCount);
  return placeLabels({
    layout: grid.layout,
    cells: ofRows(grid.cells).map(ofColumns),
    columnLabels: ofColumns(grid.columnLabels),
    rowLabels: ofRows(grid.rowLabels),
  });
}

function drawLabels(canvas: Canvas, placed: PlacedGrid): void {
  const { grid, board, size } = placed;
  const { columnLabels, rowLabels, inside } = visibleLabels(placed);
  const middleOfRow = (down: number): number =>
    board.y + down * size.height + Math.floor(size.height / 2);
  const startInColumn = (across: number, label: string): number => {
    // In a cell of even width, a board of letters has its text right of the middle.
    const isEven = (size.width + size.extraWidth) % 2 === 0;
    const isNudged =
      isEven && grid.layout !== "edges" && widthOf(label) === 1 && !canPaint(canvas.capabilities);
    return centredOn(placed, across, label) + Number(isNudged);
  };
  columnLabels.forEach((label, across) => {
    canvas.put(startInColumn(across, label), board.y - 1, label, FAINT);
  });
  rowLabels.forEach((label, down) => {
    const x = board.x + indentOf(placed, down) - 1 - widthOf(label);
    canvas.put(x, middleOfRow(down), label, FAINT);
  });
  for (const { row, column, text } of inside) {
    canvas.put(startInColumn(column, text) + indentOf(placed, row), middleOfRow(row), text, FAINT);
  }
}

function drawTitle(canvas: Canvas, scene: Named, { grid, whole, board }: PlacedGrid): void {
  if (grid.title === undefined) return;
  const title = personalise(scene, grid.title);
  const room = Math.max(board.width, widthOf(grid.title));
  const end = canvas.put(board.x, whole.y, cutTo(title, room), BOLD);
  if (!grid.owner || grid.owner === scene.you) return;
  const owner = labelOf(scene, grid.owner);
  const note = ` (${owner})`;
  const fits = end + widthOf(note) <= board.x + board.width + OVERHANG;
  if (fits && !title.includes(owner)) canvas.put(end, whole.y, note);
}

function drawCaption(canvas: Canvas, { grid, whole, board }: PlacedGrid): void {
  const y = board.y + board.height;
  const area = { x: board.x, y, width: board.width, height: whole.y + whole.height - y };
  if (grid.ships) {
    drawFleet(canvas, area, grid.ships);
  } else {
    grid.caption?.slice(0, area.height).forEach((line, at) => {
      canvas.put(whole.x, y + at, cutTo(line, whole.width + OVERHANG));
    });
  }
}

function drawBoard(canvas: Canvas, placed: PlacedGrid, decorate: Decorate): void {
  const { grid, size } = placed;
  const isPainted = canPaint(canvas.capabilities);
  if (grid.layout === "edges") drawEdgeBoard(canvas, placed, decorate);
  else if (!isPainted) drawLetteredBoard(canvas, placed, decorate);
  else if (grid.layout !== "hexagons") drawPaintedBoard(canvas, placed, decorate);
  else if (size.height > 1) drawPaintedHexagons(canvas, placed, decorate);
  else drawLetteredBoard(canvas, placed, decorate);
}

export function drawGrids(
  canvas: Canvas,
  scene: Named & { readonly view: View },
  grids: readonly PlacedGrid[],
  decorate: Decorate = (cell) => cell,
): void {
  for (const placed of grids) {
    if (scene.view.cards) drawCards(canvas, scene, placed, decorate);
    else drawBoard(canvas, placed, decorate);
    drawTitle(canvas, scene, placed);
    drawLabels(canvas, placed);
    drawCaption(canvas, placed);
  }
}
