import type { Prepared } from "../languages/language.js";
import type { PartName, Problem } from "../model/problem.js";
import type { Part, Points } from "../model/result.js";

/** Points are kept to hundredths, and counted in them so that sums are exact. */
const HUNDREDTHS = 100;

/** Rounded down, so that only work with nothing wrong earns all of a part. */
function partOf(name: string, possible: number, right: number, total: number): Part {
  if (total === 0) return { name, earned: 0, possible };
  const hundredths = Math.floor((Math.round(possible * HUNDREDTHS) * right) / total);
  return { name, earned: hundredths / HUNDREDTHS, possible };
}

/** How much of a part was right, in tests, classes or weights. */
export type Share = NonNullable<Prepared["structure"]>;

/** Turns the share that was right in each part into points. A part with no share is left out. */
export function partsOf(
  { points }: Problem,
  shares: Readonly<Record<PartName, Share | undefined>>,
  hasOwnTests: boolean,
): Part[] {
  if (hasOwnTests && shares.logic) {
    return [partOf("tests", shares.logic.total, shares.logic.right, shares.logic.total)];
  }
  return (["structure", "logic", "unit"] as const).flatMap((name) => {
    const share = shares[name];
    if (!share || share.total === 0) return [];
    return partOf(name, points?.[name] ?? share.total, share.right, share.total);
  });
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
