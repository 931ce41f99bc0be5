/**
 * The ways in which the open hits can be shared out among the ships. Once they are, the ships that
 * are left over lie in unshot water, and hardly depend on which way it was.
 */
import type { IndexedPlacement } from "../geometry.js";
import type { Chart, Squad } from "./chart.js";

/** A placement over some open hit, for one of a squad. */
export interface Claim {
  readonly squad: Squad;
  readonly placement: IndexedPlacement;
  /** Its odds against that ship lying somewhere unhit. */
  readonly odds: number;
  /** Filled in: the summed weight of the explanations that it is part of. */
  weight: number;
}

/** Gives an explanation's own factor; it may look at what is taken and at the squads' counts. */
export type Judge = (
  taken: readonly Claim[],
  left: ReadonlyMap<Squad, { count: number }>,
) => number;

/** Returns the summed weight of all explanations, or undefined if there are more than `steps`. */
export function explain(
  chart: Chart,
  claims: readonly Claim[],
  steps: number,
  judge?: Judge,
): number | undefined {
  const hits = chart.openHits;
  const { noTouch } = chart.rules;
  const left = new Map(chart.squads.map((squad) => [squad, { count: squad.count }]));
  const options = hits
    .map((hit) => ({
      hit,
      over: claims
        .filter(({ placement }) => placement.cells.includes(hit))
        .map((claim) => ({ claim, spare: left.get(claim.squad) ?? { count: 0 } })),
    }))
    .sort((a, b) => a.over.length - b.over.length);
  const occupied = new Uint8Array(chart.marks.length);
  const taken: Claim[] = [];
  const isFree = (cell: number): boolean => occupied[cell] === 0;

  // A named ship is the only one with claims on the hits that named it, so none can be left out.
  function extend(from: number, weight: number): number {
    let next = from;
    while (next < options.length && !isFree(options[next]?.hit ?? 0)) next++;
    const open = options[next];
    if (!open) return judge ? weight * judge(taken, left) : weight;
    let total = 0;
    for (const { claim, spare } of open.over) {
      const { cells, neighbours } = claim.placement;
      if (spare.count === 0 || !cells.every(isFree) || (noTouch && !neighbours.every(isFree)))
        continue;
      if (--steps < 0) break;
      for (const cell of cells) occupied[cell] = 1;
      taken.push(claim);
      const below = extend(next + 1, weight * claim.odds * spare.count--);
      spare.count++;
      taken.pop();
      for (const cell of cells) occupied[cell] = 0;
      claim.weight += below;
      total += below;
    }
    return total;
  }

  const total = extend(0, 1);
  return steps < 0 ? undefined : total;
}
