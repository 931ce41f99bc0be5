import { randomOpponent, range, SetUpError, type GameDefinition, type Opponent } from "@games/core";
import { cellRef, tidyCell } from "../squares.js";
import { analyse, perfectMove } from "./analysis.js";
import { COACH } from "./coach.js";
import { NimGame } from "./game.js";
import { moveName, positionOf } from "./position.js";
import { viewOf } from "./view.js";

const USUAL_HEAPS = "3,4,5";

/**
 * A level that plays perfectly once `seesUpTo` or fewer objects are left. Before that, it plays
 * perfectly with the chance `share`, and otherwise at random.
 */
function fallible(seesUpTo: number, share: number): Opponent<NimGame> {
  return {
    chooseMove(game, context) {
      const left = game.heaps().reduce((sum, size) => sum + size);
      return left <= seesUpTo || context.random.float() < share
        ? perfectMove(game, context)
        : randomOpponent().chooseMove(game, context);
    },
  };
}

/** Nim for apps. `best` is perfect. */
export const nim: GameDefinition<NimGame> = {
  id: "nim",
  title: "Nim",
  rules:
    "Take turns to take any number of objects from one heap. Whoever takes the last one wins, or in misere play loses.",
  options: [
    {
      name: "heaps",
      value: "sizes",
      description: `such as 1,3,5,7; the usual are ${USUAL_HEAPS}`,
      usual: () => USUAL_HEAPS,
    },
    { name: "misere", description: "whoever takes the last object loses" },
  ],
  setUp: ({ heaps = USUAL_HEAPS, misere }) => ({
    heaps: String(heaps)
      .trim()
      .split(/\s*,\s*|\s+/)
      .map((size) => (/^\d+$/.test(size) ? Number(size) : NaN)),
    misere: Boolean(misere),
  }),
  create({ heaps, misere = false }) {
    if (!Array.isArray(heaps) || typeof misere !== "boolean") {
      throw new SetUpError("bad-option", '"heaps" must be a list, and "misere" true or false');
    }
    return new NimGame({ heaps: heaps as number[], misere });
  },
  levels: {
    easy: { ...randomOpponent(), description: "Plays at random." },
    medium: { ...fallible(4, 0.2), description: "Makes no mistake among the last 4 objects." },
    hard: {
      ...fallible(8, 0.6),
      description: "Mostly right, and always among the last 8 objects.",
    },
    best: { chooseMove: perfectMove, analyse, description: "Never misses a win." },
  },
  coach: COACH,
  ratings: { easy: 750, medium: 1000, hard: 1450, best: 1700 },
  notation: {
    help: () => "type a heap's letter and how many to take, such as b2",
    parse: (_game, text) => ({ moves: [tidyCell(text)] }),
    format: (_game, move) => move,
  },
  view: (game) => viewOf(positionOf(game)),
  // Pointing at an object takes it and all the objects above it.
  gestures(game) {
    const position = positionOf(game);
    return position.heaps.flatMap((_, heap) =>
      range(position.rows).flatMap((row) => {
        const count = position.countFromTop(heap, row);
        const covers = range(Math.max(0, count)).map((above) => cellRef(row - above, heap));
        return count > 0
          ? [{ move: moveName(heap, count), path: [cellRef(row, heap)], covers }]
          : [];
      }),
    );
  },
};
