/** Where a view's cells go on the screen, and which cell a pointer is over. Pure geometry. */
import type { CellRef, View, ViewGrid } from "@games/core";
import { contains, type Area } from "../terminal/canvas.js";
import { canPaint, type Capabilities } from "../terminal/capabilities.js";
import { widest } from "../terminal/text.js";
import type { Surface } from "./palette.js";

/** The columns and rows from one cell to the next. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
  /** What closes the board after its last cell: a line, half a row, or a bracket's column. */
  readonly extraWidth: number;
  readonly extraHeight: number;
}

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
const TALLEST: Readonly<Record<Surface, number>> = {
  frame: 6,
  felt: 5,
  chequered: 5,
  sea: 3,
  paper: 8,
  heaps: 4,
  plain: 3,
};
const CARD_SIZES = [
  [22, 8],
  [18, 6],
  [16, 5],
  [15, 4],
  [13, 3],
] as const;

export const surfaceOf = ({ board }: ViewGrid): Surface => board ?? "plain";

/** Other boards have text in their cells, which needs an odd width to be in the middle. */
const SQUARE_CELLED: readonly Surface[] = ["frame", "felt", "paper"];

function textWidthOf(grid: ViewGrid): number {
  const texts = grid.cells.flat().flatMap(({ text, piece }) => (piece ? [] : text));
  return Math.max(1, widest([...grid.columnLabels, ...texts]));
}

function paintedSizes(view: View, grid: ViewGrid, textWidth: number): CellSize[] {
  const surface = surfaceOf(grid);
  const hasShapes =
    SQUARE_CELLED.includes(surface) ||
    surface === "heaps" ||
    view.sides?.[0].piece?.kind === "disc";
  const sizes: CellSize[] = [];
  for (let height = TALLEST[surface]; height > 1; height--) {
    // A disc four columns wide would touch its neighbours.
    const isSquare = height > 2 && SQUARE_CELLED.includes(surface);
    const width = Math.max(textWidth + 1, isSquare ? 2 * height : 2 * height + 1);
    // Text can be in the middle of two rows only if the board starts half a row down.
    const extraHeight = height === 2 && !hasShapes ? 1 : 0;
    sizes.push({ width, height, extraWidth: 0, extraHeight });
  }
  return sizes;
}

/** The largest first. */
function sizesOf(view: View, grid: ViewGrid, capabilities: Capabilities): CellSize[] {
  const plain = { extraWidth: 0, extraHeight: 0 };
  if (view.cards) return CARD_SIZES.map(([width, height]) => ({ ...plain, width, height }));
  const textWidth = textWidthOf(grid);
  if (canPaint(capabilities)) {
    return [
      ...paintedSizes(view, grid, textWidth),
      { ...plain, width: Math.max(3, textWidth + 1), height: 1 },
      { ...plain, width: textWidth + 1, height: 1 },
    ];
  }
  if (capabilities.depth > 1 && grid.board === "chequered") {
    // The squares' colours part them, so they need no lines.
    const sizes = [5, 3, 2].map((height) => ({ ...plain, width: 2 * height + 1, height }));
    return [...sizes, { ...plain, width: textWidth + 2, height: 1 }];
  }
  const lined = { extraWidth: 1, extraHeight: 1 };
  return [
    { ...lined, width: textWidth + 7, height: 4 },
    { ...lined, width: textWidth + 3, height: 2 },
    { ...plain, width: textWidth + 2, height: 1 },
    // Neighbours share the column that holds their brackets.
    { ...plain, width: textWidth + 1, height: 1, extraWidth: 1 },
  ];
}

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
