import { createRandom, judgeMove, Match } from "@games/core";
import { expect, test } from "vitest";
import { battleship } from "./index.js";

/** The marked shots of a seeded game, in which half the shots are random. */
function marked(seed) {
  const found = [];
  const random = createRandom(seed);
  const match = Match.start(battleship, { seed });
  while (match.mover && match.moveCount < 80) {
    const move = match.decide(random.pick(["easy", "best"])).move;
    const { grade, reason } = judgeMove(match, move);
    if (grade) found.push({ reason, game: match.game.clone(), move });
    match.play(move);
  }
  return found;
}

function hits(game, move) {
  const next = game.clone();
  expect(next.whyInvalid(move)).toBeUndefined();
  next.executeMove(move);
  return Number(!battleship.notation.outcome(next).includes("miss"));
}

test("the cells that reasons name are legal, and hit about as often as they say", () => {
  const claims = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(marked).map(({ reason, game, move }) => {
    const [, cell, better, played] = /^(\w+) was likelier: (\d+)% against (\d+)%\.$/.exec(reason);
    expect(Number(better)).toBeGreaterThan(Number(played));
    return {
      better: { said: better / 100, hit: hits(game, cell) },
      played: { said: played / 100, hit: hits(game, move) },
    };
  });
  expect(claims.length).toBeGreaterThan(100);
  for (const shot of ["better", "played"]) {
    const surplus = claims.reduce((sum, claim) => sum + claim[shot].hit - claim[shot].said, 0);
    expect(Math.abs(surplus / claims.length), shot).toBeLessThan(0.15);
  }
});
