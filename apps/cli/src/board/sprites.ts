/** Pieces made of pixels, for cells that are large enough. */
import { itemAt, type Piece } from "@games/core";
import type { Area } from "../terminal/canvas.js";
import type { Colour } from "../terminal/colours.js";
import type { Pixels } from "../terminal/pixels.js";
import type { Shape } from "../terminal/shapes.js";

function oval(width: number, height: number): Shape {
  return (x, y) => Math.hypot(x / width, y / height) <= 1;
}

const RADIUS = 0.82;
export const DISC = oval(RADIUS, RADIUS);
/** In a cell of two rows, this size fits the blocks best. */
export const TWO_ROW_DISC = oval(0.95, 0.78);
/** For the preview of a move, and for the dot on the last disc. */
export const SMALL_DISC = oval(0.4, 0.4);
/** The steps of a disc that turns over, from thin to almost round. */
export const TURNING_DISCS = [0.2, 0.45, 0.7].map((share) => oval(share * RADIUS, RADIUS));

/** A band with three points. */
export const CROWN_SHAPE: Shape = (x, y) => {
  const isPoint = Math.abs(x) < 0.1 || Math.abs(x) > 0.32;
  return Math.abs(x) < 0.5 && y < 0.3 && y > (isPoint ? -0.35 : 0);
};

export const PENCIL_MARKS: Partial<Record<Piece["kind"], Shape>> = {
  cross: (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.2 && Math.abs(x) + Math.abs(y) < 1.1,
  ring: (x, y) => Math.hypot(x, y) < 0.68 && Math.hypot(x, y) > 0.4,
};

const FIGURE_KINDS = ["king", "queen", "rook", "bishop", "knight", "pawn"];

/** Side by side, in the order above. */
const SMALL_FIGURES = `
...#... ...#... ....... ...#... ..#.... .......
..###.. #..#..# .#.#.#. ..#.#.. .####.. ...#...
...#... #.###.# .#####. .##.##. ##.###. ..###..
####### ####### ..###.. .#####. ######. ..###..
.#####. .#####. ..###.. ..###.. ...###. ...#...
..###.. ..###.. ..###.. ...#... ..####. ..###..
####### .#####. .#####. .#####. .###### .#####.`;

const LARGE_FIGURES = `
....#.... ....#.... ......... ....#.... ...#.#... .........
...###... #..###..# .#.###.#. ...###... ..#####.. .........
....#.... ##..#..## .#######. ..##.##.. .##.####. ....#....
.##.#.##. .#.###.#. ..#####.. ..#.###.. ########. ...###...
######### .#######. ..#####.. ..#####.. ###.####. ...###...
.#######. ..#####.. ..#####.. ...###... ...#####. ....#....
..#####.. ...###... ..#####.. ....#.... ..#####.. ...###...
..#####.. ..#####.. .#######. ..#####.. ..#####.. ..#####..
.#######. .#######. .#######. .#######. .#######. ..#####..`;

function figureOf(kind: Piece["kind"], height: number): string[] | undefined {
  const sheets = [LARGE_FIGURES, SMALL_FIGURES].map((sheet) => sheet.trim().split("\n"));
  const index = FIGURE_KINDS.indexOf(kind);
  if (index === -1) return undefined;
  const largestThatFits = sheets.find((rows) => rows.length < height);
  return largestThatFits?.map((row) => itemAt(row.split(" "), index));
}

/** False if there is no such figure, or the box is too small for it. */
export function paintFigure(
  pixels: Pixels,
  box: Area,
  kind: Piece["kind"],
  colour: Colour,
): boolean {
  const rows = figureOf(kind, box.height);
  if (!rows) return false;
  // A figure is as wide as it is high.
  const left = box.x + Math.floor((box.width - rows.length) / 2);
  const top = box.y + Math.floor((box.height - rows.length) / 2);
  rows.forEach((row, down) => {
    Array.from(row).forEach((pixel, across) => {
      if (pixel === "#") pixels.set(left + across, top + down, colour);
    });
  });
  return true;
}
