/**
 * The ways in which the open hits can be shared out among the ships. Once they are, the ships that
 * are left over lie in unshot water, and hardly depend on which way it was.
 */
import type { IndexedPlacement } from "../placing/placements.js";
import type { Knowledge, ShipGroup } from "./knowledge.js";

/** A placement over some open hit, for one of a group. */
export interface Candidate {
  readonly group: ShipGroup;
  readonly placement: IndexedPlacement;
  /** Its odds against that ship lying somewhere unhit. */
  readonly odds: number;
  /** Filled in: the summed weight of the explanations that it is part of. */
  weight: number;
}

/** Gives an explanation's own factor; it may look at what is taken and at the groups' counts. */
export type ExplanationFactor = (
  taken: readonly Candidate[],
  left: ReadonlyMap<ShipGroup, { count: number }>,
) => number;

/** Returns the summed weight of all explanations, or undefined if there are more than `steps`. */
export function weighExplanations(
  knowledge: Knowledge,
  candidates: readonly Candidate[],
  steps: number,
  factorOf?: ExplanationFactor,
): number | undefined {
  const hits = knowledge.openHits;
  const { noTouch } = knowledge.rules;
  const left = new Map(knowledge.groups.map((group) => [group, { count: group.count }]));
  const options = hits
    .map((hit) => ({
      hit,
      over: candidates
        .filter(({ placement }) => placement.cells.includes(hit))
        .map((candidate) => ({ candidate, spare: left.get(candidate.group) ?? { count: 0 } })),
    }))
    .sort((a, b) => a.over.length - b.over.length);
  const occupied = new Uint8Array(knowledge.states.length);
  const taken: Candidate[] = [];
  const isFree = (cell: number): boolean => occupied[cell] === 0;

  // A named ship is the only one with candidates on the hits that named it, so none can be left out.
  function extend(from: number, weight: number): number {
    let next = from;
    while (next < options.length && !isFree(options[next]?.hit ?? 0)) next++;
    const open = options[next];
    if (!open) return factorOf ? weight * factorOf(taken, left) : weight;
    let total = 0;
    for (const { candidate, spare } of open.over) {
      const { cells, neighbours } = candidate.placement;
      if (spare.count === 0 || !cells.every(isFree) || (noTouch && !neighbours.every(isFree)))
        continue;
      if (--steps < 0) break;
      for (const cell of cells) occupied[cell] = 1;
      taken.push(candidate);
      const below = extend(next + 1, weight * candidate.odds * spare.count--);
      spare.count++;
      taken.pop();
      for (const cell of cells) occupied[cell] = 0;
      candidate.weight += below;
      total += below;
    }
    return total;
  }

  const total = extend(0, 1);
  return steps < 0 ? undefined : total;
}
