import { Match } from "@games/core";
import { Chess } from "chess.js";
import { expect, test } from "vitest";
import { checkers, othello } from "../index.js";
import { chess } from "./index.js";
import { OPENINGS } from "./openings.js";

const SEEDS = [...new Array(20).keys()];

function firstMoves(definition, player, after = []) {
  const moves = SEEDS.map((seed) => {
    const match = Match.start(definition, { seed });
    for (const move of after) match.play(move);
    return match.decide(player).move;
  });
  return [...new Set(moves)];
}

test("every line is legal, and is spelt as the game spells it", () => {
  for (const { moves } of OPENINGS) {
    const board = new Chess();
    expect(
      moves
        .split(" ")
        .map((move) => board.move(move).san)
        .join(" "),
    ).toBe(moves);
  }
});

test.each(["easy", "medium", "hard", "best", chess.rated.opponent(1400)])(
  "it opens as people do, and not always alike: %#",
  (player) => {
    const [first, replies] = [[], ["e4"]].map((after) => firstMoves(chess, player, after));
    expect(["e4", "d4", "c4", "Nf3"]).toEqual(expect.arrayContaining(first));
    expect(["e5", "c5", "e6", "c6", "d5", "d6", "Nf6", "g6"]).toEqual(
      expect.arrayContaining(replies),
    );
    expect(Math.min(first.length, replies.length)).toBeGreaterThan(1);
  },
);

test("an opening has the name of its longest known start", () => {
  const match = Match.start(chess, { seed: 1 });
  for (const move of ["e4", "e5", "Nf3", "Nc6", "Bc4", "h6"]) match.play(move);
  expect(chess.coach.openingName(match.game)).toBe("Italian Game");
});

test.each([
  [othello, "hard", ["f5"]],
  [othello, "best", ["f5"]],
  [checkers, "hard", []],
  [checkers, "best", []],
])("the strong levels of the other games vary their openings: %#", (definition, level, first) => {
  const openings = SEEDS.slice(0, 4).map((seed) => {
    const match = Match.start(definition, { seed });
    for (const move of first) match.play(move);
    while (match.moveCount < 6) match.play(match.decide(level).move);
    return match.record.moves.join();
  });
  expect(new Set(openings).size).toBeGreaterThan(1);
});
