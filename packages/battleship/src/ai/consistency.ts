/** Whether the answers that a person has reported can all be true. */
import { pack } from "../placing/packing.js";
import { weighExplanations, type Candidate, type ExplanationFactor } from "./explanations.js";
import { anyHasState, OPEN_HIT, UNKNOWN, type Knowledge } from "./knowledge.js";

/** The budgets for the check. If either runs out, the answers are taken to be true. */
const MOST_STEPS = 200_000;
const MOST_PACKINGS = 300;

/** False only when it is proven that no whole fleet could have given the answers. */
export function isPossible(knowledge: Knowledge): boolean {
  const { groups, states, rules, sunkPlacements } = knowledge;
  if (groups.some(({ placements, count }) => placements.length < count)) return false;

  const candidates = groups.flatMap((group): Candidate[] =>
    group.placements
      .filter(({ cells }) => anyHasState(cells, states, OPEN_HIT))
      .map((placement) => ({ group, placement, odds: 1, weight: 0 })),
  );
  const closed = states.map((state) => (state === UNKNOWN ? 0 : 1));
  let packings = 0;
  let isBelieved = false;

  // An explanation of the hits counts only if the other ships fit in the unshot water.
  const oneIfRestFits: ExplanationFactor = (chosen, unused) => {
    packings++;
    if (packings > MOST_PACKINGS) isBelieved = true;
    if (isBelieved) return 1;
    const lengths: number[] = [];
    for (const [group, { count }] of unused) {
      for (let ship = 0; ship < count; ship++) lengths.push(group.length);
    }
    const fixed = [...sunkPlacements, ...chosen.map(({ placement }) => placement)];
    isBelieved = pack(rules, lengths, fixed, closed) !== "impossible";
    return isBelieved ? 1 : 0;
  };
  return weighExplanations(knowledge, candidates, MOST_STEPS, oneIfRestFits) !== 0;
}
