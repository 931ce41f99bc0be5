import { analyse, Match } from "@games/core";
import { expect, test } from "vitest";
import { chess } from "./chess/index.js";
import { checkers } from "./index.js";

const SHUFFLES = [
  [chess, { fen: "7k/8/8/8/8/8/8/R3K3 w - - 0 1" }, ["Ra2", "Kg8", "Ra1", "Kh8"]],
  [checkers, { position: "B:WK32:BK1,K2" }, ["1-5", "32-28", "5-1", "28-32"]],
];

function shuffled(definition, options, cycle, plies) {
  const moves = Array.from({ length: plies }, (_, ply) => cycle[ply % cycle.length]);
  return Match.resume(definition, {
    ...Match.start(definition, { seed: 1 }).record,
    options,
    moves,
  });
}

test.each(SHUFFLES)("a draw counts again after the draw-free plies", (definition, start, cycle) => {
  const after = (plies) => shuffled(definition, { ...start, drawFreePlies: 10 }, cycle, plies);
  expect([8, 9, 10].map((plies) => after(plies).outcome)).toEqual([
    undefined,
    undefined,
    { winner: 0, by: "rules" },
  ]);
  expect(() => shuffled(definition, { drawFreePlies: "all" }, cycle, 0)).toThrow(/whole number/);
});

test.each(SHUFFLES)("the engine ranks moves far past a draw", (definition, start, cycle) => {
  const match = shuffled(definition, { ...start, drawFreePlies: 300 }, cycle, 240);
  const ranked = analyse(match).map(({ move }) => move);
  expect(ranked.sort()).toEqual(match.game.legalMoves().sort());
});
