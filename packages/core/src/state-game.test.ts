import { expect, test } from "vitest";
import { defineGame, Match, playMatch, playMoves, StateGame } from "./index.js";
import { checkConformance } from "./testing/index.js";

/** Take One or Two; whoever takes the last wins. */
function pile(left, mover = 1) {
  const moves = ["One", "Two"].slice(0, left);
  return {
    left,
    mover,
    moves,
    winner: 3 - mover,
    after: (move) =>
      moves.includes(move) ? pile(left - 1 - moves.indexOf(move), 3 - mover) : undefined,
  };
}

const viewOf = ({ left }) => ({ grids: [], status: "take", legend: `${left} left` });
const spec = {
  id: "pile",
  title: "Pile",
  rules: "Take the last.",
  create: () => new StateGame(pile(7), viewOf),
  view: (game) => viewOf(game.currentState()),
};

test("positions alone make a sound game, with levels and a notation", async () => {
  const definition = defineGame(spec);
  checkConformance(definition);
  const match = Match.start(definition, { seed: 1 });
  expect([match.parse("two"), match.parse("Three")]).toEqual([
    { moves: ["Two"] },
    { reason: "that is not a legal move" },
  ]);
  expect(await playMatch(match, ["medium", "hard"])).toBe(1);
});

test("a subclass whose constructor needs arguments is cloned whole", () => {
  class Named extends StateGame {
    constructor({ size, name }) {
      super(pile(size), viewOf);
      this.name = name;
    }
  }
  const copy = playMoves(new Named({ size: 5, name: "five" }), ["Two"]).clone();
  expect(copy).toBeInstanceOf(Named);
  expect([copy.name, copy.displayBoard()]).toEqual(["five", "3 left\n"]);
  expect(copy.allStates().map(({ left }) => left)).toEqual([5, 3]);
});

test.each([
  [{ mover: 0 }, "a position's mover must be 1 or 2, not 0"],
  [{ after: () => ({ mover: "2" }) }, `a position's mover must be 1 or 2, not "2"`],
  [{ moves: [1, 2] }, "a position's moves must be strings, not 1"],
  [{ moves: [], winner: undefined }, "a position's winner must be 1, 2, or 0 for a draw"],
])("a position with a beginner's slip is named: %#", (slip, message) => {
  expect(() => {
    const game = new StateGame({ ...pile(3), ...slip }, viewOf);
    game.executeMove(game.legalMoves()[0]);
    game.determineWinner();
  }).toThrow(message);
});

test("null refuses a move, and a position is no game", () => {
  expect(new StateGame({ ...pile(3), after: () => null }, viewOf).isValidMove("x")).toBe(false);
  expect(() => defineGame({ ...spec, create: () => pile(3) }).create({})).toThrow(
    "create must return a game",
  );
});

test("a game with secrets gets no levels that would need the whole game", () => {
  expect(() => defineGame({ ...spec, levels: undefined, secrets: { observe: () => 0 } })).toThrow(
    "a game with secrets needs levels of its own",
  );
});

test("a level of one's own leaves the usual others in place", () => {
  const best = { chooseMove: () => ({ move: "1" }) };
  const { levels } = defineGame({ ...spec, levels: { best, hard: undefined } });
  expect(Object.keys(levels)).toEqual(["easy", "medium", "best"]);
  expect(levels.best).toBe(best);
});

test("conformance refuses a view that no screen could draw", () => {
  const view = () => ({
    status: "",
    grids: [{ columnLabels: [], rowLabels: [], cells: [], board: "hex" }],
  });
  expect(() => checkConformance(defineGame({ ...spec, view }))).toThrow('grids[0].board is "hex"');
});
