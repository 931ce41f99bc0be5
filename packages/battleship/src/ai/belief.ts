/**
 * Works out where the enemy's ships probably are. An "open hit" is a hit that is not known to be on
 * a sunk ship. The ways to place ships over the open hits are counted exactly. The ships that have
 * not been hit are estimated one at a time.
 */
import type { IndexedPlacement, Prior } from "../placing/placements.js";
import { addScaled, sumByCell, zeros } from "./cell-sums.js";
import { weighExplanations, type Candidate } from "./explanations.js";
import { anyHasState, OPEN_HIT, type Knowledge, type ShipGroup } from "./knowledge.js";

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

/** How strongly the chance of other ships in a cell counts against a placement over it. */
const CROWDING = 0.3;
/** However crowded a cell is, it keeps this share of its weight. */
const LEAST_VACANCY = 0.05;
const EXPLANATION_STEPS = 6000;
/**
 * When the explanations are too many to count, each open hit makes a placement this much likelier.
 */
const HIT_FACTOR = 50;
const MOST_HITS_COUNTED = 3;
/** Totals start from this and not from 0, so that it is always safe to divide by a total. */
const NEARLY_ZERO = 1e-9;

const UNIFORM: Prior = () => 1;

interface GroupEstimate extends UnhitShips {
  readonly group: ShipGroup;
  /** The group's placements that cover an open hit, which `placements` leaves out. */
  readonly overHits: readonly IndexedPlacement[];
  /** The summed weight of `placements`. */
  totalWeight: number;
}

/** Sorts a group's placements into hit and unhit. `setChances` fills in the numbers. */
function startEstimate(
  group: ShipGroup,
  states: Uint8Array,
  hasHits: boolean,
  aimed: ReadonlySet<number>,
): GroupEstimate {
  const isOverHit = ({ cells }: IndexedPlacement): boolean => anyHasState(cells, states, OPEN_HIT);
  let placements = group.placements;
  if (hasHits) placements = placements.filter((placement) => !isOverHit(placement));
  // Shots of the same volley should look elsewhere, so they count as misses for unhit ships.
  if (aimed.size > 0) {
    placements = placements.filter(({ cells }) => !cells.some((cell) => aimed.has(cell)));
  }
  return {
    group,
    length: group.length,
    expected: group.named ? 0 : group.count,
    placements,
    overHits: hasHits ? group.placements.filter(isOverHit) : [],
    chances: zeros(placements.length),
    density: [],
    totalWeight: 1,
  };
}

/** Makes each placement's chance proportional to its weight. */
function setChances(estimate: GroupEstimate, cellCount: number, weightOf: Prior): void {
  const { placements, chances } = estimate;
  let total = NEARLY_ZERO;
  placements.forEach((placement, index) => {
    const weight = weightOf(placement);
    chances[index] = weight;
    total += weight;
  });
  for (let index = 0; index < chances.length; index++) {
    chances[index] = (chances[index] ?? 0) / total;
  }
  estimate.totalWeight = total;
  estimate.density = sumByCell(cellCount, placements, chances);
}

/** The prior, lowered where other ships are likely, since two ships cannot share a cell. */
function avoidingOthers(
  prior: Prior,
  ownDensity: readonly number[],
  fleetDensity: readonly number[],
): Prior {
  const vacancy = ownDensity.map((own, cell) => {
    const others = (fleetDensity[cell] ?? 0) - own;
    return Math.max(LEAST_VACANCY, 1 - CROWDING * others);
  });
  return (placement) => {
    let weight = prior(placement);
    for (const cell of placement.cells) weight *= vacancy[cell] ?? 1;
    return weight;
  };
}

/** Weighs each candidate by the hits that it covers, which needs no search. Returns the total. */
function guessWeights({ states }: Knowledge, candidates: readonly Candidate[]): number {
  const maybeSunk = new Set(
    candidates.flatMap(({ group, placement }) => (group.sunk ? placement.cells : [])),
  );
  const isLiveHit = (cell: number): boolean => states[cell] === OPEN_HIT && !maybeSunk.has(cell);
  let total = NEARLY_ZERO;
  for (const candidate of candidates) {
    const { group, placement } = candidate;
    const hits = Math.min(placement.cells.filter(isLiveHit).length, MOST_HITS_COUNTED);
    candidate.weight = group.sunk ? 0 : group.count * HIT_FACTOR ** hits;
    total += candidate.weight;
  }
  return total;
}

/** Sets each candidate's weight, and returns what to divide a weight by to get a chance. */
function weighCandidates(knowledge: Knowledge, candidates: readonly Candidate[]): number {
  const total = weighExplanations(knowledge, candidates, EXPLANATION_STEPS);
  const isUsable = total !== undefined && total > 0 && total < Infinity;
  return isUsable ? total : guessWeights(knowledge, candidates);
}

/** `aimed` holds the shots that are not yet answered, and `prior` the enemy's habits in placing. */
export function estimateShips(
  knowledge: Knowledge,
  aimed: ReadonlySet<number>,
  prior: Prior = UNIFORM,
): Belief {
  const { states } = knowledge;
  const cellCount = states.length;
  const hasHits = states.includes(OPEN_HIT);
  const estimates = knowledge.groups.map((group) => startEstimate(group, states, hasHits, aimed));

  // First each ship as if it were alone on the board.
  const fleetDensity = zeros(cellCount);
  for (const estimate of estimates) {
    setChances(estimate, cellCount, prior);
    addScaled(fleetDensity, estimate.density, estimate.expected);
  }

  // Then each again, in view of where the others are likely to be.
  const candidates: Candidate[] = [];
  for (const estimate of estimates) {
    const weightOf = avoidingOthers(prior, estimate.density, fleetDensity);
    setChances(estimate, cellCount, weightOf);
    const { group } = estimate;
    // A named ship has been hit, so it has no unhit placements to be compared with.
    const unhitWeight = group.named ? 1 : estimate.totalWeight;
    for (const placement of estimate.overHits) {
      candidates.push({ group, placement, odds: weightOf(placement) / unhitWeight, weight: 0 });
    }
  }

  // A ship that explains a hit is one fewer in unshot water.
  const total = hasHits ? weighCandidates(knowledge, candidates) : 1;
  for (const estimate of estimates) {
    for (const { group, weight } of candidates) {
      if (group === estimate.group) estimate.expected -= weight / total;
    }
  }

  const placementsOverHits = candidates.map(({ placement }) => placement);
  const chances = candidates.map(({ weight }) => weight / total);
  return {
    damaged: sumByCell(cellCount, placementsOverHits, chances),
    unhit: estimates.filter(
      ({ expected, placements }) => expected > NEARLY_ZERO && placements.length > 0,
    ),
  };
}

/** The chance that a shot at each cell hits. */
export function hitChances({ damaged, unhit }: Belief): number[] {
  const chances = [...damaged];
  for (const { density, expected } of unhit) addScaled(chances, density, expected);
  return chances.map((chance) => Math.min(1, chance));
}
