/** The kinds of habit that `best` looks for in the way its opponent places ships. */
import { extentOf, LARGEST_SIDE, type Size } from "../geometry.js";
import type { IndexedPlacement } from "../placing/placements.js";

/**
 * A theory sorts placements into categories, such as across and down. It returns the category as a
 * number, which is only a label.
 */
export type Theory = (placement: IndexedPlacement, size: Size) => number;

/** Ships this far from an edge, or further, are all in one category. */
const FAR_FROM_EDGE = 2;
const REGIONS_A_SIDE = 3;
/**
 * No theory that is combined with another has this many categories, so each pair gets its own
 * number.
 */
const MOST_CATEGORIES = 16;

/** How far the ship's long side is from the edge beside it, and whether an end touches an edge. */
const byEdge: Theory = ({ x, y, horizontal, cells }, size) => {
  const extent = extentOf(horizontal, cells.length);
  const gapAcross = Math.min(x, size.width - x - extent.width);
  const gapDown = Math.min(y, size.height - y - extent.height);
  const endGap = horizontal ? gapAcross : gapDown;
  let sideGap = horizontal ? gapDown : gapAcross;
  // A ship of one cell has no long side, so the nearest edge counts.
  if (cells.length === 1) sideGap = Math.min(gapAcross, gapDown);
  const distance = Math.min(sideGap, FAR_FROM_EDGE);
  return endGap === 0 ? 2 * distance + 1 : 2 * distance;
};

const byDirection: Theory = ({ horizontal }) => (horizontal ? 1 : 0);

/** Which ninth of the board holds the ship's middle. */
const byRegion: Theory = ({ x, y, horizontal, cells }, size) => {
  const extent = extentOf(horizontal, cells.length);
  const column = Math.floor((REGIONS_A_SIDE * (x + extent.width / 2)) / size.width);
  const row = Math.floor((REGIONS_A_SIDE * (y + extent.height / 2)) / size.height);
  return REGIONS_A_SIDE * column + row;
};

/** Every placement of every length is a category of its own. */
const byExactPlace: Theory = ({ index, cells }) => (LARGEST_SIDE + 1) * index + cells.length;

/** A category for each pair of the two theories' categories. */
function combine(first: Theory, second: Theory): Theory {
  return (placement, size) => MOST_CATEGORIES * first(placement, size) + second(placement, size);
}

export const THEORIES: readonly Theory[] = [
  byEdge,
  byDirection,
  byRegion,
  combine(byEdge, byDirection),
  combine(byEdge, byRegion),
  byExactPlace,
];
