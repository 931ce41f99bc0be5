import type { ViewCell, ViewGrid } from "@games/core";
import { estimateShips, hitChances } from "./ai/belief.js";
import { Knowledge } from "./ai/knowledge.js";
import { marksOf } from "./deductions.js";
import { cellAt, type Point } from "./geometry.js";
import { labelledGrid, MISSED, STRUCK, WATER } from "./map-printer.js";
import type { Observation } from "./observation.js";

export const HEAT_LEGEND = "1-9 likelier and likelier   . no ship   o miss   X hit   [ ] best";

type ShotsSeen = Omit<Observation, "placed">;

/** The chance of a hit in each cell, counted row by row. */
export function chancesOf({ rules, reports, aimed }: ShotsSeen): number[] {
  const aimedCells = new Set(aimed.map((point) => cellAt(rules, point)));
  return hitChances(estimateShips(new Knowledge(rules, reports), aimedCells));
}

/** Each unshot cell's chance of a hit, in ninths of the highest. */
export function heatMap(seen: ShotsSeen, best: readonly Point[]): ViewGrid {
  const { rules, reports } = seen;
  const answers = new Map(reports.map((report) => [cellAt(rules, report), report.outcome]));
  const chances = chancesOf(seen).map((chance, cell) => (answers.has(cell) ? 0 : chance));
  const peak = Math.max(...chances);
  const chosen = new Set(best.map((point) => cellAt(rules, point)));
  const marks = marksOf(rules, reports);
  for (const point of seen.aimed) marks.set(cellAt(rules, point), "aimed");
  const grid = labelledGrid(rules, (point): ViewCell => {
    const cell = cellAt(rules, point);
    const mark = marks.get(cell);
    if (answers.has(cell)) return { ...(mark === "miss" ? MISSED : STRUCK), mark };
    const chance = chances[cell] ?? 0;
    if (chance < 1e-7) return { ...WATER, mark };
    const ninths = Math.max(1, Math.round((9 * chance) / peak));
    return {
      text: `${ninths}`,
      tone: ninths >= 8 ? "yellow" : undefined,
      highlight: chosen.has(cell) ? "win" : undefined,
      mark,
      heat: chance / peak,
    };
  });
  return { ...grid, board: "sea" };
}
