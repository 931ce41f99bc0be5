/** Where the ships probably are: exact over the open hits, and ship by ship in unshot water. */
import type { Berth } from "../geometry.js";
import { OPEN_HIT, type Chart, type Squad } from "./chart.js";
import { explain, type Claim } from "./explanations.js";
import type { Taste } from "../placing/dock.js";

/** Ships of one length that nothing has hit. */
export interface Hiding {
  readonly length: number;
  /** How many there are, on average over the explanations. */
  expected: number;
  readonly berths: readonly Berth[];
  /** The chance of each berth, for one ship. */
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
/** When the explanations are too many to count, each open hit makes a berth this much likelier. */
const HIT_FACTOR = 50;
/** Stands in for a weight of 0, where a ship has no place left but over a hit. */
const NEARLY_NOWHERE = 1e-9;

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Adds each berth's amount to all its cells. */
export function spread(
  cellCount: number,
  berths: readonly Berth[],
  amounts: readonly number[],
): number[] {
  const sums = zeros(cellCount);
  berths.forEach(({ cells }, at) => {
    const amount = amounts[at] ?? 0;
    for (const cell of cells) sums[cell] = (sums[cell] ?? 0) + amount;
  });
  return sums;
}

interface Survey extends Hiding {
  readonly squad: Squad;
  readonly overHits: readonly Berth[];
  /** The summed weight of the unhit berths. */
  room: number;
}

function weigh(survey: Survey, cellCount: number, weight: Taste): void {
  const { berths, chances } = survey;
  let room = NEARLY_NOWHERE;
  berths.forEach((berth, at) => (room += chances[at] = weight(berth)));
  for (let at = 0; at < chances.length; at++) chances[at] = (chances[at] ?? 0) / room;
  survey.room = room;
  survey.density = spread(cellCount, berths, chances);
}

function surveySquad(
  squad: Squad,
  marks: Uint8Array,
  hasHits: boolean,
  aimed: ReadonlySet<number>,
): Survey {
  const isOverHit = ({ cells }: Berth): boolean => cells.some((cell) => marks[cell] === OPEN_HIT);
  let berths = squad.berths;
  if (hasHits) berths = berths.filter((berth) => !isOverHit(berth));
  // Shots of the same volley should look elsewhere, so they count as misses for unhit ships.
  if (aimed.size > 0) berths = berths.filter(({ cells }) => !cells.some((cell) => aimed.has(cell)));
  const overHits = hasHits ? squad.berths.filter(isOverHit) : [];
  return {
    squad,
    length: squad.length,
    expected: squad.named ? 0 : squad.count,
    berths,
    overHits,
    chances: zeros(berths.length),
    density: [],
    room: 1,
  };
}

/** The plain placement density, which needs no search. Returns the weight that stands for certainty. */
function guessWeights(chart: Chart, claims: readonly Claim[]): number {
  const wrecked = new Set(claims.flatMap(({ squad, berth }) => (squad.sunk ? berth.cells : [])));
  let total = NEARLY_NOWHERE;
  for (const claim of claims) {
    const hits = claim.berth.cells.filter(
      (cell) => chart.marks[cell] === OPEN_HIT && !wrecked.has(cell),
    );
    claim.weight = claim.squad.sunk
      ? 0
      : claim.squad.count * HIT_FACTOR ** Math.min(hits.length, 3);
    total += claim.weight;
  }
  return total;
}

/** `prior` is the enemy's taste in berths, and `aimed` holds shots that are not yet answered. */
export function believe(
  chart: Chart,
  prior: Taste | undefined,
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
    // A berth is less likely where other ships are likely, since they cannot share a cell.
    const vacancy = survey.density.map((own, cell) =>
      Math.max(0.05, 1 - CROWDING * ((crowd[cell] ?? 0) - own)),
    );
    const weight: Taste = (berth) => {
      let product = prior ? prior(berth) : 1;
      for (const cell of berth.cells) product *= vacancy[cell] ?? 1;
      return product;
    };
    weigh(survey, marks.length, weight);
    const { squad, room } = survey;
    for (const berth of survey.overHits)
      claims.push({ squad, berth, odds: weight(berth) / (squad.named ? 1 : room), weight: 0 });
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
      claims.map(({ berth }) => berth),
      claims.map(({ weight }) => weight / total),
    ),
    hiding: surveys.filter(({ expected, berths }) => expected > 1e-9 && berths.length > 0),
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
