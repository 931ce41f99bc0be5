/** With one ship left there is only one future until it is hit, a run of misses, so it can be played out. */
import type { UnhitShips } from "./belief.js";

const CANDIDATES = 8;
/** Beyond this the playouts take too long, and the first shot hardly matters. */
const MOST_PLACEMENTS = 200;
const NOTHING = 1e-9;

/** The mean number of shots to the first hit, starting at `first` and going on greedily. */
function meanShots(
  { placements, chances, density }: UnhitShips,
  through: readonly number[][],
  first: number,
  tilt: readonly number[],
): number {
  const left = [...density];
  const unfound = [...chances];
  const open = [...left.keys()].filter((cell) => (left[cell] ?? 0) > 0);
  let mean = 0;
  for (let shot = first, missing = 1; shot !== -1;) {
    mean += missing;
    for (const at of through[shot] ?? []) {
      const chance = unfound[at] ?? 0;
      unfound[at] = 0;
      missing -= chance;
      for (const cell of placements[at]?.cells ?? []) left[cell] = (left[cell] ?? 0) - chance;
    }
    let best = NOTHING;
    shot = -1;
    for (const cell of open) {
      const value = (left[cell] ?? 0) * (tilt[cell] ?? 1);
      if (value <= best) continue;
      best = value + NOTHING;
      shot = cell;
    }
  }
  return mean;
}

/** Of the best-looking cells, the one that starts the shortest search. */
export function planLastSearch(
  ship: UnhitShips,
  values: readonly number[],
  tilt: readonly number[],
): number | undefined {
  if (ship.placements.length > MOST_PLACEMENTS || ship.length === 1) return undefined;
  const through = values.map((): number[] => []);
  ship.placements.forEach(({ cells }, at) => {
    for (const cell of cells) through[cell]?.push(at);
  });
  return [...values.keys()]
    .filter((cell) => (values[cell] ?? 0) > 0)
    .sort((a, b) => (values[b] ?? 0) - (values[a] ?? 0))
    .slice(0, CANDIDATES)
    .map((cell) => ({ cell, shots: meanShots(ship, through, cell, tilt) }))
    .reduce<{ cell: number; shots: number } | undefined>(
      (best, next) => (best && best.shots <= next.shots + NOTHING ? best : next),
      undefined,
    )?.cell;
}
