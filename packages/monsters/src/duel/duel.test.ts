import { Match, playMatch, playMoves } from "@games/core";
import { checkConformance } from "@games/core/testing";
import { expect, test } from "vitest";
import { CommandInterpreter, monstersDuel, MonstersGame, narrateFight } from "../index.js";

async function firstSeatShare(games, players) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    wins += Number((await playMatch(Match.start(monstersDuel, { seed }), players)) === 1);
  }
  return wins / games;
}

test("conforms", () => {
  expect(() => checkConformance(monstersDuel)).not.toThrow();
});

test("the lighter deck attacks, and the exam's fight decides", () => {
  const cards = Array.from({ length: 9 }, (_, at) =>
    at % 2 === 0 ? { damage: 5, health: 80 } : { damage: 120, health: 5 },
  );
  const game = playMoves(
    new MonstersGame({ cards }),
    "beginner advanced 1 2 3 4 5 6 7 8".split(" "),
  );
  expect(game.fight()).toMatchObject({
    attacker: { username: "Player 1", healthPrepared: 410, damage: 140 },
    enemy: { damage: 480, healthAfter: 130 },
  });
  expect(game.determineWinner()).toBe(2);
});

test("between random players each seat wins 40 to 60%", async () => {
  expect(Math.abs((await firstSeatShare(1000, ["easy", "easy"])) - 0.5)).toBeLessThan(0.1);
});

test("best wins at least 80% against a random player, from either seat", async () => {
  expect(await firstSeatShare(15, ["best", "easy"])).toBeGreaterThanOrEqual(0.8);
  expect(await firstSeatShare(15, ["easy", "best"])).toBeLessThanOrEqual(0.2);
});

test("a long fight is told by its two ends, and names complete", () => {
  const world = new CommandInterpreter();
  for (const line of [
    "AddPlayer Advanced ann",
    "AddPlayer Advanced Abe",
    "AddCard Magic orb",
    "AddPlayerCard ann orb",
  ]) {
    world.execute(line);
  }
  const told = narrateFight(world.execute("Fight ann Abe").fight);
  expect([told[2], told[8], told.at(-1)]).toEqual([
    "[####################] ann strikes for 5: Abe has 245",
    "... 87 more blows ...",
    "[--------------------] ann strikes for 5: Abe is dead",
  ]);
  expect(
    ["fi", "fight a", "AddPlayerCard ann ", "Report "].map((line) => world.complete(line)),
  ).toEqual([["Fight"], ["ann", "Abe"], ["orb"], []]);
});
