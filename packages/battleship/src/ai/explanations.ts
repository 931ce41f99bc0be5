/**
 * An "explanation" is one way to cover all the open hits with ships. The ships that it does not use
 * lie in water that has not been shot. Their chances hardly depend on which explanation is true.
 */
import type { IndexedPlacement } from "../placing/placements.js";
import type { Knowledge, ShipGroup } from "./knowledge.js";

/** A placement over some open hit, for one ship of a group. */
export interface Candidate {
  readonly group: ShipGroup;
  readonly placement: IndexedPlacement;
  /** How likely the ship is to lie here, compared with lying anywhere that has no hit. */
  readonly odds: number;
  /** The search adds to this the weight of each explanation that the candidate is part of. */
  weight: number;
}

/** Multiplies the weight of a whole explanation. `unused` counts the ships that it leaves over. */
export type ExplanationFactor = (
  chosen: readonly Candidate[],
  unused: ReadonlyMap<ShipGroup, { count: number }>,
) => number;

/** The summed weight of all explanations, or undefined if finding them takes over `maxSteps`. */
export function weighExplanations(
  knowledge: Knowledge,
  candidates: readonly Candidate[],
  maxSteps: number,
  factorOf?: ExplanationFactor,
): number | undefined {
  const { noTouch } = knowledge.rules;
  const unused = new Map(knowledge.groups.map((group) => [group, { count: group.count }]));
  const hits = knowledge.openHits.map((cell) => {
    const covering = candidates.filter(({ placement }) => placement.cells.includes(cell));
    // Each candidate carries its group's counter, to save the search a look-up at every step.
    const choices = covering.map((candidate) => ({
      candidate,
      ships: unused.get(candidate.group) ?? { count: 0 },
    }));
    return { cell, choices };
  });
  // The hit with the fewest choices goes first, so that dead ends show early.
  hits.sort((a, b) => a.choices.length - b.choices.length);

  const occupied = new Uint8Array(knowledge.states.length);
  const isFree = (cell: number): boolean => occupied[cell] === 0;
  const chosen: Candidate[] = [];
  let stepsLeft = maxSteps;

  /**
   * The summed weight of the ways to cover the hits from index `from` on. There is no need to check
   * that a named ship was used, because only its own candidates cover the hit that named it.
   */
  function coverHits(from: number, weightSoFar: number): number {
    const hit = hits[from];
    if (!hit) return factorOf ? weightSoFar * factorOf(chosen, unused) : weightSoFar;
    if (!isFree(hit.cell)) return coverHits(from + 1, weightSoFar);

    let total = 0;
    for (const { candidate, ships } of hit.choices) {
      const { cells, neighbours } = candidate.placement;
      if (ships.count === 0 || !cells.every(isFree)) continue;
      if (noTouch && !neighbours.every(isFree)) continue;
      stepsLeft--;
      if (stepsLeft < 0) break;

      // Any of the group's unused ships could be the one that lies here.
      const weight = weightSoFar * candidate.odds * ships.count;
      for (const cell of cells) occupied[cell] = 1;
      chosen.push(candidate);
      ships.count--;
      const weightWithCandidate = coverHits(from + 1, weight);
      ships.count++;
      chosen.pop();
      for (const cell of cells) occupied[cell] = 0;

      candidate.weight += weightWithCandidate;
      total += weightWithCandidate;
    }
    return total;
  }

  const total = coverHits(0, 1);
  return stepsLeft < 0 ? undefined : total;
}
