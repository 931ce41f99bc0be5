/** How the three lower levels rate each cell. Ties are broken at random. */
import type { Level } from "@games/core";
import { cellAt, isOnBoard, pointAt } from "../geometry.js";
import { OPEN_HIT, type Knowledge } from "./knowledge.js";

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The longest run of open hits that leads up to the cell. */
function runInto({ rules, states }: Knowledge, cell: number): number {
  const { x, y } = pointAt(rules, cell);
  let longest = 0;
  for (const [right, down] of STEPS) {
    for (let run = 1; ; run++) {
      const point = { x: x + run * right, y: y + run * down };
      if (!isOnBoard(rules, point) || states[cellAt(rules, point)] !== OPEN_HIT) break;
      longest = Math.max(longest, run);
    }
  }
  return longest;
}

function lineAndParity(knowledge: Knowledge): (cell: number) => number {
  const afloat = knowledge.groups.filter(({ sunk }) => !sunk);
  const smallest = Math.min(...afloat.map(({ length }) => length));
  const possible = new Uint8Array(knowledge.states.length);
  for (const { placements } of afloat)
    for (const { cells } of placements) for (const cell of cells) possible[cell] = 1;
  return (cell) => {
    if (!possible[cell]) return 0;
    const { x, y } = pointAt(knowledge.rules, cell);
    return 2 * Math.min(2, runInto(knowledge, cell)) + ((x + y) % smallest === 0 ? 2 : 1);
  };
}

export const SIMPLE_LEVELS: Readonly<
  Record<Exclude<Level, "best">, (knowledge: Knowledge) => (cell: number) => number>
> = {
  easy: () => () => 0,
  medium: (knowledge) => (cell) => Math.min(1, runInto(knowledge, cell)),
  hard: lineAndParity,
};
