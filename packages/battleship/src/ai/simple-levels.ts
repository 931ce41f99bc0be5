/** How the three lower levels rate each cell. Ties are broken at random. */
import type { Level } from "@games/core";
import { cellAt, isOnBoard, pointAt } from "../geometry.js";
import { OPEN_HIT, type Knowledge, type ShipGroup } from "./knowledge.js";

/** A higher rating is a better shot. */
export type CellRating = (cell: number) => number;

const DIRECTIONS = [
  { right: 1, down: 0 },
  { right: -1, down: 0 },
  { right: 0, down: 1 },
  { right: 0, down: -1 },
];

/** The longest run of open hits that leads up to the cell. */
function hitsLeadingTo({ rules, states }: Knowledge, cell: number): number {
  const { x, y } = pointAt(rules, cell);
  let longest = 0;
  for (const { right, down } of DIRECTIONS) {
    for (let run = 1; ; run++) {
      const point = { x: x + run * right, y: y + run * down };
      if (!isOnBoard(rules, point) || states[cellAt(rules, point)] !== OPEN_HIT) break;
      longest = Math.max(longest, run);
    }
  }
  return longest;
}

/** Two hits show which way a ship lies, and more show nothing new. */
const HITS_IN_A_LINE = 2;
/** `hard` adds these up. One more hit that leads to a cell outweighs the parity bonus. */
const POINTS = { possible: 1, onParity: 1, perHit: 2 };

function rateAllAlike(): CellRating {
  return () => 0;
}

function rateBesideHits(knowledge: Knowledge): CellRating {
  return (cell) => (hitsLeadingTo(knowledge, cell) > 0 ? 1 : 0);
}

/** 1 for each cell that a ship of these groups could cover. */
function possibleCells(cellCount: number, groups: readonly ShipGroup[]): Uint8Array {
  const possible = new Uint8Array(cellCount);
  for (const { placements } of groups) {
    for (const { cells } of placements) {
      for (const cell of cells) possible[cell] = 1;
    }
  }
  return possible;
}

/** Follows a line of hits, and otherwise keeps to diagonals that the smallest ship must cross. */
function rateByLineAndParity(knowledge: Knowledge): CellRating {
  const afloat = knowledge.groups.filter(({ sunk }) => !sunk);
  const smallest = Math.min(...afloat.map(({ length }) => length));
  const possible = possibleCells(knowledge.states.length, afloat);
  return (cell) => {
    if (!possible[cell]) return 0;
    const { x, y } = pointAt(knowledge.rules, cell);
    const hits = Math.min(HITS_IN_A_LINE, hitsLeadingTo(knowledge, cell));
    const parityBonus = (x + y) % smallest === 0 ? POINTS.onParity : 0;
    return POINTS.possible + parityBonus + hits * POINTS.perHit;
  };
}

export const SIMPLE_LEVELS: Readonly<
  Record<Exclude<Level, "best">, (knowledge: Knowledge) => CellRating>
> = {
  easy: rateAllAlike,
  medium: rateBesideHits,
  hard: rateByLineAndParity,
};
