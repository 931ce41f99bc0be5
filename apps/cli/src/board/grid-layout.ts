/** Where a view's cells go on the screen, and which cell a pointer is over. Pure geometry. */
import { itemAt, type CellRef, type View, type ViewGrid } from "@games/core";
import { rowShift } from "@games/core/internal";
import type { Spot } from "@games/table";
import { contains, type Area } from "../terminal/canvas.js";
import type { Capabilities } from "../terminal/capabilities.js";
import { widest, widthOf } from "../terminal/text.js";
import { sizesOf, type CellSize } from "./cell-sizes.js";

export interface PlacedGrid {
  readonly index: number;
  readonly grid: ViewGrid;
  readonly size: CellSize;
  /** With its title, labels and caption. */
  readonly whole: Area;
  /** The cells that are in sight. */
  readonly board: Area;
  /** Which rows and columns of the grid those are. */
  readonly firstRow: number;
  readonly firstColumn: number;
  readonly rowCount: number;
  readonly columnCount: number;
}

const GRID_GAP = 3;
const MOST_SHIPS_NAMED = 6;
const PACKED_FLEET_ROWS = 2;

/** The columns on the left of a grid, for its rows' labels. */
function marginOf({ rowLabels }: ViewGrid): number {
  return rowLabels.some(Boolean) ? widest(rowLabels) + 1 : 0;
}

function headerRowsOf({ title, columnLabels }: ViewGrid): number {
  const titleRows = title === undefined ? 0 : 1;
  const labelRows = columnLabels.some(Boolean) ? 1 : 0;
  return titleRows + labelRows;
}

function captionRowsOf({ ships, caption = [] }: ViewGrid): number {
  if (!ships) return caption.length;
  return ships.length > MOST_SHIPS_NAMED ? PACKED_FLEET_ROWS : ships.length;
}

/**
 * The first visible row or column, when only `size` of them fit and `focus` must be among them. The
 * window moves by half its size at a time, so that the cells do not slide under a moving mouse.
 */
function windowStart(total: number, size: number, focus: number): number {
  const step = Math.max(1, Math.floor(size / 2));
  const earliest = focus + 1 - size;
  const start = step * Math.ceil(earliest / step);
  return Math.max(0, Math.min(total - size, start));
}

function placeGrid(
  grid: ViewGrid,
  index: number,
  size: CellSize,
  room: Area,
  focus?: CellRef,
): PlacedGrid {
  const margin = marginOf(grid);
  const header = headerRowsOf(grid);
  const rows = grid.cells.length;
  const columns = grid.columnLabels.length;
  const rowsThatFit = Math.floor((room.height - header - size.extraHeight) / size.height);
  const rowCount = Math.min(rows, rowsThatFit);
  const extraWidth = size.extraWidth + rowShift(grid, rowCount - 1) * size.width;
  const columnsThatFit = Math.floor((room.width - margin - extraWidth) / size.width);
  const columnCount = Math.max(0, Math.min(columns, columnsThatFit));
  const board = {
    x: room.x + margin,
    y: room.y + header,
    width: columnCount * size.width + extraWidth,
    height: rowCount * size.height + size.extraHeight,
  };
  const height = Math.min(room.height, header + board.height + captionRowsOf(grid));
  const ownFocus = focus?.grid === index ? focus : undefined;
  return {
    index,
    grid,
    size,
    whole: { x: room.x, y: room.y, width: margin + board.width, height },
    board,
    rowCount,
    columnCount,
    firstRow: windowStart(rows, rowCount, ownFocus?.row ?? 0),
    firstColumn: windowStart(columns, columnCount, ownFocus?.column ?? 0),
  };
}

const isWhole = ({ grid, rowCount, columnCount }: PlacedGrid): boolean =>
  rowCount === grid.cells.length && columnCount === grid.columnLabels.length;

/**
 * Whether enough rows are left for the caption. A larger board must not push out the list of ships.
 */
function keepsCaption({ grid, size, whole, board }: PlacedGrid): boolean {
  const rowsUnderBoard = whole.y + whole.height - (board.y + board.height);
  return size.height === 1 || rowsUnderBoard >= Math.min(PACKED_FLEET_ROWS, captionRowsOf(grid));
}

/** Places the grids side by side, as large as they fit in `room`. Undefined if they do not fit. */
export function fitGrids(
  view: View,
  room: Area,
  capabilities: Capabilities,
): PlacedGrid[] | undefined {
  const sizes = view.grids.map((grid) => sizesOf(view, grid, capabilities));
  for (let attempt = 0; sizes.some((each) => attempt < each.length); attempt++) {
    let x = room.x;
    const placed: PlacedGrid[] = [];
    for (const [index, grid] of view.grids.entries()) {
      const ownSizes = itemAt(sizes, index);
      // A grid that has no more sizes to try stays at its smallest.
      const size = itemAt(ownSizes, Math.min(attempt, ownSizes.length - 1));
      const roomLeft = { ...room, x, width: room.x + room.width - x };
      const next = placeGrid(grid, index, size, roomLeft);
      placed.push(next);
      x += next.whole.width + GRID_GAP;
    }
    if (placed.every((each) => isWhole(each) && keepsCaption(each))) return placed;
  }
  return undefined;
}

/** For grids that do not fit: places only the part of the focused grid that is around the focus. */
export function clipGrids(
  view: View,
  room: Area,
  capabilities: Capabilities,
  focus?: CellRef,
): PlacedGrid[] {
  const index = focus?.grid ?? 0;
  const grid = view.grids[index];
  const size = grid && sizesOf(view, grid, capabilities).at(-1);
  return size ? [placeGrid(grid, index, size, room, focus)] : [];
}

/** Where text starts that is centred on a column of cells. */
export function centredOn({ board, size }: PlacedGrid, across: number, text: string): number {
  const spare = size.width + size.extraWidth - widthOf(text);
  return board.x + across * size.width + Math.floor(spare / 2);
}

export function shift(placed: PlacedGrid, right: number, down: number): PlacedGrid {
  const moved = (area: Area): Area => ({ ...area, x: area.x + right, y: area.y + down });
  return { ...placed, whole: moved(placed.whole), board: moved(placed.board) };
}

/**
 * How many columns further right a visible row starts than the first one. Hexagon rows are
 * indented.
 */
export const indentOf = ({ grid, size }: PlacedGrid, down: number): number =>
  rowShift(grid, down) * size.width;

/** A point of the screen as a point of the grid. The screen's point may lie inside a character. */
export function spotAt(placed: PlacedGrid, x: number, y: number): Spot {
  const { index, grid, board, size, firstRow, firstColumn } = placed;
  const across = (x - board.x - size.extraWidth / 2) / size.width;
  const down = (y - board.y - size.extraHeight / 2) / size.height;
  return { grid: index, x: firstColumn + rowShift(grid, firstRow) + across, y: firstRow + down };
}

/**
 * The grid under the mouse, and the spot on it. A line between squares counts as the cell beside
 * it.
 */
export function spotUnder(
  placed: readonly PlacedGrid[],
  x: number,
  y: number,
): { grid: ViewGrid; spot: Spot } | undefined {
  const over = placed.find(({ board }) => contains(board, x, y));
  if (!over) return undefined;
  const { grid, index, board, size, firstRow, firstColumn, rowCount, columnCount } = over;
  if ((grid.layout ?? "squares") !== "squares") {
    return { grid, spot: spotAt(over, x + 0.5, y + 0.5) };
  }
  const down = Math.min(rowCount - 1, (y - board.y) / size.height);
  const across = Math.min(columnCount - 1, (x - board.x) / size.width);
  return { grid, spot: { grid: index, x: firstColumn + across, y: firstRow + down } };
}

/** The cells in sight, each with its place among them. */
export function* cellsIn(
  placed: PlacedGrid,
): Iterable<{ place: CellRef; down: number; across: number }> {
  for (let down = 0; down < placed.rowCount; down++) {
    for (let across = 0; across < placed.columnCount; across++) {
      const place = {
        grid: placed.index,
        row: placed.firstRow + down,
        column: placed.firstColumn + across,
      };
      if (!placed.grid.cells[place.row]?.[place.column]?.isAbsent) yield { place, down, across };
    }
  }
}
