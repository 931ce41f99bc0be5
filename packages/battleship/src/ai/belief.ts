/** Where the ships probably are: exact over the open hits, and ship by ship in unshot water. */
import type { IndexedPlacement, Prior } from "../placing/placements.js";
import { spread, zeros } from "./cell-sums.js";
import { OPEN_HIT, type Knowledge, type ShipGroup } from "./knowledge.js";
import { weighExplanations, type Candidate } from "./explanations.js";

/** Ships of one length that nothing has hit. */
export interface UnhitShips {
  readonly length: number;
  /** How many there are, on average over the explanations. */
  expected: number;
  readonly placements: readonly IndexedPlacement[];
  /** The chance of each placement, for one ship. */
  readonly chances: number[];
  /** The chance of each cell, for one ship. */
  density: number[];
}

export interface Belief {
  /** The chance that each cell holds a ship that has been hit. */
  readonly damaged: number[];
  readonly unhit: readonly UnhitShips[];
}

const CROWDING = 0.3;
const EXPLANATION_STEPS = 6000;
/** When the explanations are too many to count, each open hit makes a placement this much likelier. */
const HIT_FACTOR = 50;
/** Stands in for a weight of 0, where a ship has no place left but over a hit. */
const NEARLY_NOWHERE = 1e-9;

interface GroupEstimate extends UnhitShips {
  readonly group: ShipGroup;
  readonly overHits: readonly IndexedPlacement[];
  /** The summed weight of the unhit placements. */
  room: number;
}

function weigh(estimate: GroupEstimate, cellCount: number, weight: Prior): void {
  const { placements, chances } = estimate;
  let room = NEARLY_NOWHERE;
  placements.forEach((placement, at) => (room += chances[at] = weight(placement)));
  for (let at = 0; at < chances.length; at++) chances[at] = (chances[at] ?? 0) / room;
  estimate.room = room;
  estimate.density = spread(cellCount, placements, chances);
}

function startEstimate(
  group: ShipGroup,
  states: Uint8Array,
  hasHits: boolean,
  aimed: ReadonlySet<number>,
): GroupEstimate {
  const isOverHit = ({ cells }: IndexedPlacement): boolean =>
    cells.some((cell) => states[cell] === OPEN_HIT);
  let placements = group.placements;
  if (hasHits) placements = placements.filter((placement) => !isOverHit(placement));
  // Shots of the same volley should look elsewhere, so they count as misses for unhit ships.
  if (aimed.size > 0)
    placements = placements.filter(({ cells }) => !cells.some((cell) => aimed.has(cell)));
  const overHits = hasHits ? group.placements.filter(isOverHit) : [];
  return {
    group,
    length: group.length,
    expected: group.named ? 0 : group.count,
    placements,
    overHits,
    chances: zeros(placements.length),
    density: [],
    room: 1,
  };
}

/** The plain placement density, which needs no search. Returns the weight that stands for certainty. */
function guessWeights(knowledge: Knowledge, candidates: readonly Candidate[]): number {
  const wrecked = new Set(
    candidates.flatMap(({ group, placement }) => (group.sunk ? placement.cells : [])),
  );
  let total = NEARLY_NOWHERE;
  for (const candidate of candidates) {
    const hits = candidate.placement.cells.filter(
      (cell) => knowledge.states[cell] === OPEN_HIT && !wrecked.has(cell),
    );
    candidate.weight = candidate.group.sunk
      ? 0
      : candidate.group.count * HIT_FACTOR ** Math.min(hits.length, 3);
    total += candidate.weight;
  }
  return total;
}

/** `prior` is the enemy's prior in placements, and `aimed` holds shots that are not yet answered. */
export function believe(
  knowledge: Knowledge,
  prior: Prior | undefined,
  aimed: ReadonlySet<number>,
): Belief {
  const { states } = knowledge;
  const hasHits = states.includes(OPEN_HIT);
  const estimates = knowledge.groups.map((group) => startEstimate(group, states, hasHits, aimed));
  const crowd = zeros(states.length);
  for (const estimate of estimates) {
    weigh(estimate, states.length, prior ?? (() => 1));
    estimate.density.forEach(
      (chance, cell) => (crowd[cell] = (crowd[cell] ?? 0) + chance * estimate.expected),
    );
  }

  const candidates: Candidate[] = [];
  for (const estimate of estimates) {
    // A placement is less likely where other ships are likely, since they cannot share a cell.
    const vacancy = estimate.density.map((own, cell) =>
      Math.max(0.05, 1 - CROWDING * ((crowd[cell] ?? 0) - own)),
    );
    const weight: Prior = (placement) => {
      let product = prior ? prior(placement) : 1;
      for (const cell of placement.cells) product *= vacancy[cell] ?? 1;
      return product;
    };
    weigh(estimate, states.length, weight);
    const { group, room } = estimate;
    for (const placement of estimate.overHits)
      candidates.push({
        group,
        placement,
        odds: weight(placement) / (group.named ? 1 : room),
        weight: 0,
      });
  }

  const counted = hasHits ? weighExplanations(knowledge, candidates, EXPLANATION_STEPS) : 1;
  const total =
    counted !== undefined && counted > 0 && counted < Infinity
      ? counted
      : guessWeights(knowledge, candidates);
  for (const estimate of estimates) {
    for (const candidate of candidates)
      if (candidate.group === estimate.group) estimate.expected -= candidate.weight / total;
  }
  return {
    damaged: spread(
      states.length,
      candidates.map(({ placement }) => placement),
      candidates.map(({ weight }) => weight / total),
    ),
    unhit: estimates.filter(({ expected, placements }) => expected > 1e-9 && placements.length > 0),
  };
}

/** The chance that a shot at each cell hits. */
export function hitChances({ damaged, unhit }: Belief): number[] {
  return damaged.map((chance, cell) =>
    Math.min(
      1,
      unhit.reduce((sum, { expected, density }) => sum + expected * (density[cell] ?? 0), chance),
    ),
  );
}
