/** The sizes at which a grid's cells can be drawn. */
import type { View, ViewGrid } from "@games/core";
import { canPaint, hasColour, type Capabilities } from "../terminal/capabilities.js";
import { widest } from "../terminal/text.js";
import { surfaceOf, type Surface } from "./palette.js";

/** The columns and rows from one cell to the next. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
  /** What closes the board after its last cell: a line, half a row, or a bracket's column. */
  readonly extraWidth: number;
  readonly extraHeight: number;
}

/** The most rows that a painted cell may have. */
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
  { width: 22, height: 8 },
  { width: 18, height: 6 },
  { width: 16, height: 5 },
  { width: 15, height: 4 },
  { width: 13, height: 3 },
];

/**
 * Boards with square cells. The others have text in their cells, which needs an odd width to be
 * centred.
 */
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

/** A hexagon's width is even, since each row starts half a cell further right. */
function hexagonSizes(textWidth: number, isPainted: boolean): CellSize[] {
  const evenFrom = (width: number): number => width + (width % 2);
  const narrow = { width: evenFrom(textWidth + 1), height: 1, extraWidth: 1, extraHeight: 0 };
  const small = { width: evenFrom(textWidth + 3), height: 2, extraWidth: 1, extraHeight: 1 };
  if (!isPainted) return [small, narrow];
  // A painted board has room on each side for its borders.
  const painted = { extraWidth: 5, extraHeight: 1 };
  const large = [
    { ...painted, width: 14, height: 6 },
    { ...painted, width: 10, height: 4 },
  ];
  return [...large.filter(({ width }) => width > small.width), { ...small, ...painted }, narrow];
}

/** The sizes for a board of edges. From one dot to the next is two cells: the dot and an edge. */
function edgeSizes(textWidth: number): CellSize[] {
  const plain = { extraWidth: 0, extraHeight: 0 };
  const sizes = [
    { width: 7, height: 3 },
    { width: 4, height: 2 },
    { width: 3, height: 1 },
    { width: 2, height: 1 },
  ];
  return sizes.map(({ width, height }) => ({
    ...plain,
    width: Math.max(width, textWidth),
    height,
  }));
}

/** The largest first. */
export function sizesOf(view: View, grid: ViewGrid, capabilities: Capabilities): CellSize[] {
  const plain = { extraWidth: 0, extraHeight: 0 };
  if (view.cards) return CARD_SIZES.map((size) => ({ ...plain, ...size }));
  const textWidth = textWidthOf(grid);
  if (grid.layout === "hexagons") return hexagonSizes(textWidth, canPaint(capabilities));
  if (grid.layout === "edges") return edgeSizes(textWidth);
  if (canPaint(capabilities)) {
    return [
      ...paintedSizes(view, grid, textWidth),
      { ...plain, width: Math.max(3, textWidth + 1), height: 1 },
      { ...plain, width: textWidth + 1, height: 1 },
    ];
  }
  if (hasColour(capabilities) && grid.board === "chequered") {
    // The squares' colours separate them, so they need no lines.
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
