import { range } from "@games/core";

/** The largest width and height of a board. The columns are lettered A to Z, so 26 is the limit. */
export const LARGEST_SIDE = 26;

/** A cell: `x` is the column and `y` the row, both from 0. */
export interface Point {
  /** The column: 0 is A, at the left. */
  readonly x: number;
  /** The row: 0 is row 1, at the top. */
  readonly y: number;
}

/** Where a ship lies: its top left cell, and its direction. */
export interface Placement extends Point {
  /** True if the ship reaches right from that cell, and false if it reaches down. */
  readonly horizontal: boolean;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const columnName = (x: number): string => String.fromCharCode("A".charCodeAt(0) + x);

export const cellName = ({ x, y }: Point): string => `${columnName(x)}${y + 1}`;

export const placementName = (placement: Placement): string =>
  cellName(placement) + (placement.horizontal ? "h" : "v");

/** A cell as one number, counted row by row from 0. */
export const cellAt = ({ width }: Size, { x, y }: Point): number => y * width + x;

export const pointAt = ({ width }: Size, cell: number): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

export function includesPoint(points: readonly Point[], { x, y }: Point): boolean {
  return points.some((point) => point.x === x && point.y === y);
}

export function isOnBoard({ width, height }: Size, { x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

export function whyOffBoard(size: Size, point: Point): string | undefined {
  if (isOnBoard(size, point)) return undefined;
  const lastCell = cellName({ x: size.width - 1, y: size.height - 1 });
  return `that is off the board, which runs from A1 to ${lastCell}`;
}

export function pointsOf({ x, y, horizontal }: Placement, length: number): Point[] {
  return range(length).map((step) => (horizontal ? { x: x + step, y } : { x, y: y + step }));
}

/** How many columns and rows a ship takes up. */
export function extentOf(horizontal: boolean, length: number): Size {
  return horizontal ? { width: length, height: 1 } : { width: 1, height: length };
}

/** The cells around a placement, corners included. */
export function neighboursOf(size: Size, { x, y, horizontal }: Placement, length: number): Point[] {
  const neighbours: Point[] = [];
  for (let along = -1; along <= length; along++) {
    for (let aside = -1; aside <= 1; aside++) {
      const point = horizontal ? { x: x + along, y: y + aside } : { x: x + aside, y: y + along };
      const isOnShip = aside === 0 && along >= 0 && along < length;
      if (!isOnShip && isOnBoard(size, point)) neighbours.push(point);
    }
  }
  return neighbours;
}
