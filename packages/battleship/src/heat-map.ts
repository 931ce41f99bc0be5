import { itemAt, type ViewCell, type ViewGrid } from "@games/core";
import { estimateShips, hitChances } from "./ai/belief.js";
import { Knowledge } from "./ai/knowledge.js";
import { marksOf } from "./deductions.js";
import { cellAt, type Point } from "./geometry.js";
import { labelledGrid, MISSED, STRUCK, WATER } from "./map-printer.js";
import type { Observation } from "./observation.js";

export const HEAT_LEGEND = "1-9 likelier and likelier   . no ship   o miss   X hit   [ ] best";

/** A chance below this is a rounding error, and is shown as none. */
const LEAST_CHANCE = 1e-7;
const HIGHEST_DIGIT = 9;
const LOWEST_COLOURED_DIGIT = 8;

type ShotsSeen = Omit<Observation, "placed">;

/** The chance of a hit in each cell, counted row by row. */
export function chancesOf({ rules, reports, aimed }: ShotsSeen): number[] {
  const aimedCells = new Set(aimed.map((point) => cellAt(rules, point)));
  return hitChances(estimateShips(new Knowledge(rules, reports), aimedCells));
}

/**
 * A grid that shows how likely each unshot cell is to hit, from 1 to 9. The likeliest cell has 9.
 */
export function heatMap(seen: ShotsSeen, best: readonly Point[]): ViewGrid {
  const { rules, reports } = seen;
  const answered = new Set(reports.map((report) => cellAt(rules, report)));
  const chances = chancesOf(seen).map((chance, cell) => (answered.has(cell) ? 0 : chance));
  const peak = Math.max(...chances);
  const chosen = new Set(best.map((point) => cellAt(rules, point)));
  const marks = marksOf(rules, reports);
  for (const point of seen.aimed) marks.set(cellAt(rules, point), "aimed");
  const grid = labelledGrid(rules, (point): ViewCell => {
    const cell = cellAt(rules, point);
    const mark = marks.get(cell);
    if (mark === "miss") return { ...MISSED, mark };
    if (answered.has(cell)) return { ...STRUCK, mark };
    const chance = itemAt(chances, cell);
    if (chance < LEAST_CHANCE) return { ...WATER, mark };
    const digit = Math.max(1, Math.round((HIGHEST_DIGIT * chance) / peak));
    return {
      text: `${digit}`,
      tone: digit >= LOWEST_COLOURED_DIGIT ? "yellow" : undefined,
      highlight: chosen.has(cell) ? "win" : undefined,
      mark,
      heat: chance / peak,
    };
  });
  return { ...grid, board: "sea" };
}
