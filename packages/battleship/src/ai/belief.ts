/** Where the ships probably are: exact over the open hits, and ship by ship in unshot water. */
import type { IndexedPlacement } from "../geometry.js";
import { OPEN_HIT, type Chart, type Squad } from "./chart.js";
import { explain, type Claim } from "./explanations.js";
import type { Prior } from "../placing/fleet-layout.js";

/** Ships of one length that nothing has hit. */
export interface Hiding {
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
  readonly wounded: number[];
  readonly hiding: readonly Hiding[];
}

const CROWDING = 0.3;
const EXPLANATION_STEPS = 6000;
/** When the explanations are too many to count, each open hit makes a placement this much likelier. */
const HIT_FACTOR = 50;
/** Stands in for a weight of 0, where a ship has no place left but over a hit. */
const NEARLY_NOWHERE = 1e-9;

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Adds each placement's amount to all its cells. */
export function spread(
  cellCount: number,
  placements: readonly IndexedPlacement[],
  amounts: readonly number[],
): number[] {
  const sums = zeros(cellCount);
  placements.forEach(({ cells }, at) => {
    const amount = amounts[at] ?? 0;
    for (const cell of cells) sums[cell] = (sums[cell] ?? 0) + amount;
  });
  return sums;
}

interface Survey extends Hiding {
  readonly squad: Squad;
  readonly overHits: readonly IndexedPlacement[];
  /** The summed weight of the unhit placements. */
  room: number;
}

function weigh(survey: Survey, cellCount: number, weight: Prior): void {
  const { placements, chances } = survey;
  let room = NEARLY_NOWHERE;
  placements.forEach((placement, at) => (room += chances[at] = weight(placement)));
  for (let at = 0; at < chances.length; at++) chances[at] = (chances[at] ?? 0) / room;
  survey.room = room;
  survey.density = spread(cellCount, placements, chances);
}

function surveySquad(
  squad: Squad,
  marks: Uint8Array,
  hasHits: boolean,
  aimed: ReadonlySet<number>,
): Survey {
  const isOverHit = ({ cells }: IndexedPlacement): boolean =>
    cells.some((cell) => marks[cell] === OPEN_HIT);
  let placements = squad.placements;
  if (hasHits) placements = placements.filter((placement) => !isOverHit(placement));
  // Shots of the same volley should look elsewhere, so they count as misses for unhit ships.
  if (aimed.size > 0)
    placements = placements.filter(({ cells }) => !cells.some((cell) => aimed.has(cell)));
  const overHits = hasHits ? squad.placements.filter(isOverHit) : [];
  return {
    squad,
    length: squad.length,
    expected: squad.named ? 0 : squad.count,
    placements,
    overHits,
    chances: zeros(placements.length),
    density: [],
    room: 1,
  };
}

/** The plain placement density, which needs no search. Returns the weight that stands for certainty. */
function guessWeights(chart: Chart, claims: readonly Claim[]): number {
  const wrecked = new Set(
    claims.flatMap(({ squad, placement }) => (squad.sunk ? placement.cells : [])),
  );
  let total = NEARLY_NOWHERE;
  for (const claim of claims) {
    const hits = claim.placement.cells.filter(
      (cell) => chart.marks[cell] === OPEN_HIT && !wrecked.has(cell),
    );
    claim.weight = claim.squad.sunk
      ? 0
      : claim.squad.count * HIT_FACTOR ** Math.min(hits.length, 3);
    total += claim.weight;
  }
  return total;
}

/** `prior` is the enemy's prior in placements, and `aimed` holds shots that are not yet answered. */
export function believe(
  chart: Chart,
  prior: Prior | undefined,
  aimed: ReadonlySet<number>,
): Belief {
  const { marks } = chart;
  const hasHits = marks.includes(OPEN_HIT);
  const surveys = chart.squads.map((squad) => surveySquad(squad, marks, hasHits, aimed));
  const crowd = zeros(marks.length);
  for (const survey of surveys) {
    weigh(survey, marks.length, prior ?? (() => 1));
    survey.density.forEach(
      (chance, cell) => (crowd[cell] = (crowd[cell] ?? 0) + chance * survey.expected),
    );
  }

  const claims: Claim[] = [];
  for (const survey of surveys) {
    // A placement is less likely where other ships are likely, since they cannot share a cell.
    const vacancy = survey.density.map((own, cell) =>
      Math.max(0.05, 1 - CROWDING * ((crowd[cell] ?? 0) - own)),
    );
    const weight: Prior = (placement) => {
      let product = prior ? prior(placement) : 1;
      for (const cell of placement.cells) product *= vacancy[cell] ?? 1;
      return product;
    };
    weigh(survey, marks.length, weight);
    const { squad, room } = survey;
    for (const placement of survey.overHits)
      claims.push({
        squad,
        placement,
        odds: weight(placement) / (squad.named ? 1 : room),
        weight: 0,
      });
  }

  const counted = hasHits ? explain(chart, claims, EXPLANATION_STEPS) : 1;
  const total =
    counted !== undefined && counted > 0 && counted < Infinity
      ? counted
      : guessWeights(chart, claims);
  for (const survey of surveys) {
    for (const claim of claims)
      if (claim.squad === survey.squad) survey.expected -= claim.weight / total;
  }
  return {
    wounded: spread(
      marks.length,
      claims.map(({ placement }) => placement),
      claims.map(({ weight }) => weight / total),
    ),
    hiding: surveys.filter(({ expected, placements }) => expected > 1e-9 && placements.length > 0),
  };
}

/** The chance that a shot at each cell hits. */
export function hitChances({ wounded, hiding }: Belief): number[] {
  return wounded.map((chance, cell) =>
    Math.min(
      1,
      hiding.reduce((sum, { expected, density }) => sum + expected * (density[cell] ?? 0), chance),
    ),
  );
}
