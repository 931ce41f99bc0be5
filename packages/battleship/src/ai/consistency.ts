import { pack } from "../placing/packing.js";
import { OPEN_HIT, UNKNOWN, type Chart } from "./chart.js";
import { explain, type Judge } from "./explanations.js";

const STEPS = 200_000;
const PACKINGS = 300;

/** False only when it is proven that no whole fleet could have given the chart's answers. */
export function isPossible(chart: Chart): boolean {
  const { squads, marks, rules, wrecks } = chart;
  if (squads.some(({ placements, count }) => placements.length < count)) return false;
  const claims = squads.flatMap((squad) =>
    squad.placements
      .filter(({ cells }) => cells.some((cell) => marks[cell] === OPEN_HIT))
      .map((placement) => ({ squad, placement, odds: 1, weight: 0 })),
  );
  const closed = marks.map((mark) => Number(mark !== UNKNOWN));
  let packings = 0;
  let fitted = false;
  const restFits: Judge = (taken, left) => {
    const unhit = [...left].flatMap(([{ length }, { count }]) =>
      new Array<number>(count).fill(length),
    );
    fitted ||=
      ++packings > PACKINGS ||
      pack(rules, unhit, [...wrecks, ...taken.map(({ placement }) => placement)], closed) !==
        "impossible";
    return Number(fitted);
  };
  return explain(chart, claims, STEPS, restFits) !== 0;
}
