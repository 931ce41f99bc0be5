import { pack } from "../placing/packing.js";
import { OPEN_HIT, UNKNOWN, type Knowledge } from "./knowledge.js";
import { weighExplanations, type ExplanationFactor } from "./explanations.js";

const STEPS = 200_000;
const PACKINGS = 300;

/** False only when it is proven that no whole fleet could have given the knowledge's answers. */
export function isPossible(knowledge: Knowledge): boolean {
  const { groups, states, rules, sunkPlacements } = knowledge;
  if (groups.some(({ placements, count }) => placements.length < count)) return false;
  const candidates = groups.flatMap((group) =>
    group.placements
      .filter(({ cells }) => cells.some((cell) => states[cell] === OPEN_HIT))
      .map((placement) => ({ group, placement, odds: 1, weight: 0 })),
  );
  const closed = states.map((mark) => Number(mark !== UNKNOWN));
  let packings = 0;
  let fitted = false;
  const restFits: ExplanationFactor = (taken, left) => {
    const unhit = [...left].flatMap(([{ length }, { count }]) =>
      new Array<number>(count).fill(length),
    );
    fitted ||=
      ++packings > PACKINGS ||
      pack(
        rules,
        unhit,
        [...sunkPlacements, ...taken.map(({ placement }) => placement)],
        closed,
      ) !== "impossible";
    return Number(fitted);
  };
  return weighExplanations(knowledge, candidates, STEPS, restFits) !== 0;
}
