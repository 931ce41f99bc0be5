import type { Part, Points } from "../model/result.js";

/** Points are kept to hundredths, and counted in them so that sums are exact. */
const HUNDREDTHS = 100;

/** Rounded down, so that only work with nothing wrong earns all of a part. */
export function partOf(name: string, possible: number, right: number, total: number): Part {
  const hundredths =
    total === 0 ? 0 : Math.floor((Math.round(possible * HUNDREDTHS) * right) / total);
  return { name, earned: hundredths / HUNDREDTHS, possible };
}

export function addUp(parts: readonly Part[]): { score: number; points: Points } {
  const sum = (values: number[]): number =>
    values.reduce((total, value) => total + Math.round(value * HUNDREDTHS), 0);
  const earned = sum(parts.map((part) => part.earned));
  const possible = sum(parts.map((part) => part.possible));
  return {
    score: possible === 0 ? 0 : Math.floor((100 * earned) / possible),
    points: { earned: earned / HUNDREDTHS, possible: possible / HUNDREDTHS, parts },
  };
}
