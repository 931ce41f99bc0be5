/** What the answers to a player's shots tell them for certain, beyond the cells that were shot. */
import type { CellMark } from "@games/core";
import { Knowledge } from "./ai/knowledge.js";
import type { ShotReport } from "./board.js";
import { cellAt, isOnBoard, type Point } from "./geometry.js";
import type { IndexedPlacement } from "./placing/placements.js";
import type { Rules } from "./rules.js";

function cellsCommonTo(placements: readonly IndexedPlacement[]): number[] {
  const [first] = placements;
  if (!first) return [];
  return first.cells.filter((cell) => placements.every(({ cells }) => cells.includes(cell)));
}

/**
 * The cells that are surely part of a sunk ship. The answer "sunk" does not say which hits were on
 * that ship, so a cell counts only if the ship must have covered it.
 */
function sunkCells({ sunkPlacements, groups }: Knowledge): number[] {
  const sunkGroups = groups.filter(({ sunk }) => sunk);
  return [
    ...sunkPlacements.flatMap(({ cells }) => cells),
    ...sunkGroups.flatMap(({ placements }) => cellsCommonTo(placements)),
  ];
}

const cornersOf = ({ x, y }: Point): Point[] => [
  { x: x - 1, y: y - 1 },
  { x: x + 1, y: y - 1 },
  { x: x - 1, y: y + 1 },
  { x: x + 1, y: y + 1 },
];

/** Where ships may not touch, none lies beside a sunk ship or at the corner of a hit. */
function excludedCells(
  { rules, sunkPlacements }: Knowledge,
  hits: readonly ShotReport[],
): number[] {
  if (!rules.noTouch) return [];
  const corners = hits.flatMap(cornersOf).filter((point) => isOnBoard(rules, point));
  return [
    ...corners.map((point) => cellAt(rules, point)),
    ...sunkPlacements.flatMap(({ neighbours }) => neighbours),
  ];
}

/** The mark of each cell that the shooter knows something of, counted row by row. */
export function marksOf(rules: Rules, reports: readonly ShotReport[]): Map<number, CellMark> {
  const knowledge = new Knowledge(rules, reports);
  const hits = reports.filter(({ outcome }) => outcome !== "miss");
  const marks = new Map<number, CellMark>();
  for (const cell of excludedCells(knowledge, hits)) marks.set(cell, "excluded");
  for (const report of reports) marks.set(cellAt(rules, report), report.outcome);
  for (const cell of sunkCells(knowledge)) marks.set(cell, "sunk");
  return marks;
}
