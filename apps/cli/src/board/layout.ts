/** Where a view's cells go on the screen, and which cell a pointer is over. Pure geometry. */
import type { CellRef, View, ViewGrid } from "@games/core";
import { contains, type Area } from "../terminal/canvas.js";
import type { Capabilities } from "../terminal/capabilities.js";
import { widest } from "../terminal/text.js";
import { sizesOf, type CellSize } from "./cell-sizes.js";

export interface PlacedGrid {
  readonly index: number;
  readonly grid: ViewGrid;
  readonly size: CellSize;
  /** With its title, labels and caption. */
  readonly whole: Area;
  /** The cells in sight, which start at these. */
  readonly board: Area;
  readonly firstRow: number;
  readonly firstColumn: number;
  readonly rowCount: number;
  readonly columnCount: number;
}

const GRID_GAP = 3;
const MOST_SHIPS_NAMED = 6;
const PACKED_FLEET_ROWS = 2;

const marginOf = ({ rowLabels }: ViewGrid): number =>
  rowLabels.some(Boolean) ? widest(rowLabels) + 1 : 0;
const headerOf = ({ title, columnLabels }: ViewGrid): number =>
  Number(title !== undefined) + Number(columnLabels.some(Boolean));
function captionOf({ ships, caption = [] }: ViewGrid): number {
  if (!ships) return caption.length;
  return ships.length > MOST_SHIPS_NAMED ? PACKED_FLEET_ROWS : ships.length;
}

/** The start of a window of `size` that keeps the focus in sight. It moves by half windows, so cells stay put under a mouse. */
function windowStart(total: number, size: number, focus: number): number {
  const step = Math.max(1, size >> 1);
  return Math.max(0, Math.min(total - size, step * Math.ceil((focus + 1 - size) / step)));
}

function place(
  grid: ViewGrid,
  index: number,
  size: CellSize,
  room: Area,
  focus?: CellRef,
): PlacedGrid {
  const [margin, header] = [marginOf(grid), headerOf(grid)];
  const [rows, columns] = [grid.cells.length, grid.columnLabels.length];
  const rowCount = Math.min(
    rows,
    Math.floor((room.height - header - size.extraHeight) / size.height),
  );
  const columnCount = Math.min(
    columns,
    Math.floor((room.width - margin - size.extraWidth) / size.width),
  );
  const board = {
    x: room.x + margin,
    y: room.y + header,
    width: columnCount * size.width + size.extraWidth,
    height: rowCount * size.height + size.extraHeight,
  };
  const height = Math.min(room.height, header + board.height + captionOf(grid));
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

/** A list of ships can be packed into a row or two, but should not be lost to a larger board. */
const keepsCaption = ({ grid, size, whole, board }: PlacedGrid): boolean =>
  size.height === 1 ||
  whole.y + whole.height - board.y - board.height >= Math.min(PACKED_FLEET_ROWS, captionOf(grid));

/** The grids side by side from the room's corner, as large as fits. Undefined if they do not. */
export function fitGrids(
  view: View,
  room: Area,
  capabilities: Capabilities,
): PlacedGrid[] | undefined {
  const sizes = view.grids.map((grid) => sizesOf(view, grid, capabilities));
  for (let attempt = 0; sizes.some((each) => attempt < each.length); attempt++) {
    let x = room.x;
    const placed = view.grids.flatMap((grid, index) => {
      const size = sizes[index]?.[attempt] ?? sizes[index]?.at(-1);
      if (!size) return [];
      const next = place(grid, index, size, { ...room, x, width: room.x + room.width - x });
      x += next.whole.width + GRID_GAP;
      return next;
    });
    if (placed.every((each) => isWhole(each) && keepsCaption(each))) return placed;
  }
  return undefined;
}

/** The part that has the focus, of one grid. */
export function clipGrids(
  view: View,
  room: Area,
  capabilities: Capabilities,
  focus?: CellRef,
): PlacedGrid[] {
  const index = focus?.grid ?? 0;
  const grid = view.grids[index];
  const size = grid && sizesOf(view, grid, capabilities).at(-1);
  return size ? [place(grid, index, size, room, focus)] : [];
}

export function shift(placed: PlacedGrid, right: number, down: number): PlacedGrid {
  const moved = (area: Area): Area => ({ ...area, x: area.x + right, y: area.y + down });
  return { ...placed, whole: moved(placed.whole), board: moved(placed.board) };
}

export function cellUnder(
  placed: readonly PlacedGrid[],
  x: number,
  y: number,
): CellRef | undefined {
  const over = placed.find(({ board }) => contains(board, x, y));
  if (!over) return undefined;
  const { index, board, size, firstRow, firstColumn, rowCount, columnCount } = over;
  const down = Math.min(rowCount - 1, Math.floor((y - board.y) / size.height));
  const across = Math.min(columnCount - 1, Math.floor((x - board.x) / size.width));
  return { grid: index, row: firstRow + down, column: firstColumn + across };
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
      yield { place, down, across };
    }
  }
}
