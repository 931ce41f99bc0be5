import { createRandom, Match } from "@games/core";
import { expect, test } from "vitest";
import { monstersDuel } from "../index.js";

function duel(cards, moves) {
  const record = {
    format: 1,
    game: "monsters",
    options: { cards },
    players: ["human", "human"],
    seed: 0,
    assisted: false,
    moves,
  };
  return Match.resume(monstersDuel, record);
}

const CARDS = Array.from({ length: 9 }, (_, at) => ({ damage: 90 - 10 * at, health: 10 + at }));

test("cards are named by their damage, and the totals hold the bonuses", () => {
  const { cards, standings, forecast } = duel(CARDS, ["beginner", "advanced", "9", "1"]).view();
  expect([cards[1][0], cards[3][2].name]).toEqual([
    { move: "1", name: "Dragon", facts: ["90 damage", "10 health"], holders: [2] },
    "Wisp",
  ]);
  expect(standings).toEqual([
    { note: "cards: 10, blow: 40", health: { now: 108, most: 108 } },
    { note: "cards: 90, blow: 90", health: { now: 260, most: 260 } },
  ]);
  expect(forecast).toBe(
    "Player 1 would strike first now: less damage on the cards, 10 against 90. Player 2 would win in round 2.",
  );
});

test("the blows end where the fight does, however long it is", () => {
  const random = createRandom("blows");
  for (let game = 0; game < 50; game++) {
    const most = game % 2 === 0 ? 3 : 200;
    const match = duel(
      CARDS.map(() => ({ damage: 1 + random.int(most), health: random.int(300) })),
      [],
    );
    while (!match.outcome) match.play(random.pick(match.game.legalMoves()));
    const { fight, standings } = match.view();
    expect(fight[0].health).toEqual(standings.map(({ health }) => health.most));
    expect(fight.at(-1).health).toEqual(standings.map(({ health }) => health.now));
    expect(fight.at(-1).health[match.outcome.winner % 2]).toBe(0);
    expect(fight.length).toBeLessThanOrEqual(42);
  }
});

test("each blow names who struck it, and costs the other player health", () => {
  const { fight } = duel(CARDS, "advanced advanced 9 1 8 2 7 3 6 4".split(" ")).view();
  expect(fight).toEqual([
    { text: "Player 1 went first: less damage on the cards, 100 against 300.", health: [316, 296] },
    { text: "Player 1 struck for 100.", health: [316, 196] },
    { text: "Player 2 struck for 300.", health: [16, 196] },
    { text: "Player 1 struck for 100.", health: [16, 96] },
    { text: "Player 2 struck for 300.", health: [0, 96] },
  ]);
});

test("a card can be taken by its name, or by a start that only it has", () => {
  const match = duel(CARDS, ["beginner", "advanced"]);
  expect(["Dragon", "wi", "hy"].map((text) => match.parse(text).moves)).toEqual([
    ["1"],
    ["9"],
    ["2"],
  ]);
  expect(match.parse("h")).toHaveProperty("reason");
});

test("the rule for the first blow is told before any card is taken", () => {
  expect(duel(CARDS, []).view().forecast).toMatch("less damage on their cards strikes first");
});
