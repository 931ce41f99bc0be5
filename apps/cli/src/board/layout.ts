/** Where a view's cells go on the screen, and which cell a pointer is over. Pure geometry. */
import type { CellRef, ViewGrid } from "@games/core";
import { widthOf } from "../terminal/canvas.js";

/** Boxed cells have lines between them; tight ones share the blank that holds their brackets. */
type Density = "boxed" | "spaced" | "tight";

export interface PlacedGrid {
  readonly index: number;
  readonly grid: ViewGrid;
  readonly boxed: boolean;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The width of a cell's text. A bracket may stand on either side of it. */
  readonly textWidth: number;
  /** Where the first visible cell's opening bracket goes, and the steps to the next ones. */
  readonly cellsX: number;
  readonly cellsY: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly firstRow: number;
  readonly rowCount: number;
  readonly firstColumn: number;
  readonly columnCount: number;
  readonly caption: readonly string[];
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const GAP = 2;

const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(widthOf));

/** The start of a window of `size` that keeps the focus in sight. It moves by half windows, so cells stay put under a mouse. */
function windowStart(total: number, size: number, focus: number): number {
  const step = Math.max(1, size >> 1);
  return Math.max(0, Math.min(total - size, step * Math.ceil((focus + 1 - size) / step)));
}

function place(
  grid: ViewGrid,
  index: number,
  density: Density,
  area: Area,
  focus: CellRef | undefined,
): PlacedGrid & { whole: boolean; captioned: boolean } {
  const boxed = density === "boxed";
  const textWidth = widest([...grid.columnLabels, ...grid.cells.flat().map(({ text }) => text)]);
  const stepX = textWidth + { boxed: 3, spaced: 2, tight: 1 }[density];
  const stepY = boxed ? 2 : 1;
  const margin = widest(grid.rowLabels) + (boxed ? 2 : 0);
  const header =
    Number(grid.title !== undefined) + Number(grid.columnLabels.some(Boolean)) + Number(boxed);
  const [rows, columns] = [grid.cells.length, grid.columnLabels.length];
  const rowCount = Math.min(rows, Math.floor((area.height - header) / stepY));
  const columnCount = Math.min(columns, Math.floor((area.width - margin - 1) / stepX));
  const captioned = header + rows * stepY + (grid.caption?.length ?? 0) <= area.height;
  return {
    index,
    grid,
    boxed,
    x: area.x,
    y: area.y,
    width: Math.max(
      margin + columnCount * stepX + Number(density === "tight"),
      widthOf(grid.title ?? "") + 1,
    ),
    textWidth,
    cellsX: area.x + margin,
    cellsY: area.y + header,
    stepX,
    stepY,
    rowCount,
    columnCount,
    firstRow: windowStart(rows, rowCount, focus?.grid === index ? focus.row : 0),
    firstColumn: windowStart(columns, columnCount, focus?.grid === index ? focus.column : 0),
    caption: captioned ? (grid.caption ?? []) : [],
    whole: rowCount === rows && columnCount === columns,
    captioned,
  };
}

/** The roomiest layout that fits. Failing all, it shows the part of one grid that has the focus. */
export function layOut(
  grids: readonly ViewGrid[],
  area: Area,
  focus: CellRef | undefined,
): PlacedGrid[] {
  for (const density of ["boxed", "spaced", "tight"] as const) {
    let x = area.x;
    const placed = grids.map((grid, index) => {
      const next = place(
        grid,
        index,
        density,
        { ...area, x, width: area.x + area.width - x },
        focus,
      );
      const width = Math.max(
        next.width,
        Math.min(widest(next.caption), Math.floor(area.width / grids.length) - GAP),
      );
      x += width + GAP;
      return { ...next, width };
    });
    if (placed.every(({ whole, captioned }) => whole && (captioned || density !== "boxed")))
      return placed;
  }
  const index = focus?.grid ?? 0;
  return grids.slice(index, index + 1).map((grid) => place(grid, index, "tight", area, focus));
}

export function cellUnder(
  placed: readonly PlacedGrid[],
  x: number,
  y: number,
): CellRef | undefined {
  for (const {
    index,
    cellsX,
    cellsY,
    stepX,
    stepY,
    firstRow,
    rowCount,
    firstColumn,
    columnCount,
  } of placed) {
    const [row, column] = [Math.floor((y - cellsY) / stepY), Math.floor((x - cellsX) / stepX)];
    if (row >= 0 && row < rowCount && column >= 0 && column < columnCount) {
      return { grid: index, row: firstRow + row, column: firstColumn + column };
    }
  }
  return undefined;
}

export function showsAll(placed: readonly PlacedGrid[], grids: readonly ViewGrid[]): boolean {
  const isWhole = ({ grid, rowCount, columnCount }: PlacedGrid): boolean =>
    rowCount === grid.cells.length && columnCount === grid.columnLabels.length;
  return placed.length === grids.length && placed.every(isWhole);
}
