import { createRandom, GameEngine, LEVELS, Match, playMoves } from "@games/core";
import { checkConformance } from "@games/core/testing";
import { describe, expect, test } from "vitest";
import { AI, battleship, BattleshipGame, CLASSIC_RULES } from "./index.js";

const small = (more = {}) => ({ rules: "classic", width: "5", height: "4", fleet: "3,2", ...more });
const rulesOf = (width, height, lengths, more = {}) => ({
  ...CLASSIC_RULES,
  width,
  height,
  fleet: lengths.map((length) => ({ name: "Ship", length })),
  ...more,
});
function after(moves, choices = small()) {
  const match = Match.start(battleship, { seed: 1, choices });
  for (const move of moves.split(" ").filter(Boolean)) match.play(move);
  return match;
}
const PLACED = "A1h A3h A1h A3h";

test.each([
  [{}, 1],
  [small(), 5],
  [small({ salvo: true, "named-hits": true }), 5],
  [small({ fleet: "3,2,1,1", "no-touch": true, "shoot-again": true }), 5],
  [small({ fleet: "5,4,4,3,2,2" }), 5],
])("conforms with %j", (choices, games) => {
  expect(() => checkConformance(battleship, { choices, games })).not.toThrow();
});

test("the lab's engine plays it, and shows no ship before the end", async () => {
  let text = "";
  const game = new BattleshipGame({ rules: rulesOf(3, 2, [2]) });
  expect(await new GameEngine(game, (more) => (text += more)).play("A1h A2h A2 C1 B2")).toBe(1);
  expect(text.slice(0, text.lastIndexOf("Enter move"))).not.toMatch(/^[12] .*\b0\b/m);
});

test("a repeated shot is refused, costs no turn and sinks nothing", () => {
  const { game } = after(`${PLACED} A1 E4`);
  for (let repeat = 0; repeat < 3; repeat++) game.executeMove("A1");
  expect([game.whyInvalid("A1"), game.currentPlayer()]).toEqual(["A1 was already shot", 1]);
  expect(game.observe(1).reports).toEqual([{ x: 0, y: 0, outcome: "hit" }]);
});

test("shoot again keeps the turn until a miss", () => {
  const log = after(`${PLACED} A3 B3 C3 A1`, small({ "shoot-again": true, names2: "Ark,Raft" }))
    .log()
    .slice(4);
  expect(log.map(({ seat, outcome }) => `${seat} ${outcome}`)).toEqual([
    "1 hit",
    "1 sunk Raft (2)",
    "1 miss",
    "2 hit",
  ]);
});

test("a salvo is one shot a ship afloat, answered at its end", () => {
  const match = after(`${PLACED} A3`, small({ salvo: true, names2: "Ark,Raft" }));
  expect([match.game.observe(1).reports, match.game.whyInvalid("A3")]).toEqual([
    [],
    "A3 is already in this volley",
  ]);
  match.play("B3");
  expect([match.log().at(-1).outcome, match.view(2).status]).toEqual([
    "volley B3 sunk Raft (2), A3 hit",
    "shot 1 of 1",
  ]);
});

describe("placing", () => {
  test("one ship by hand and the rest at random gives exactly the fleet", () => {
    const match = after("C5v", {});
    playMoves(match.game, match.parse("random").moves);
    expect([match.game.observe(1).placed[0], match.game.observe(1).placed.length]).toEqual([
      { x: 2, y: 4, horizontal: false },
      5,
    ]);
    expect(match.game.currentPlayer()).toBe(2);
  });

  test("a ship must leave room for the rest", () => {
    const game = new BattleshipGame({ rules: rulesOf(3, 3, [3, 3], { noTouch: true }) });
    expect(game.whyInvalid("A2h")).toMatch(/no room for the rest/);
    expect(game.legalMoves()).toEqual(["A1h", "A3h", "A1v", "C1v"]);
  });

  test.each([
    [rulesOf(4, 4, [5]), /ship of 5 is too long/],
    [rulesOf(4, 4, [4, 4, 4, 4, 1]), /needs 17 cells/],
    [rulesOf(10, 10, Array(25).fill(4)), /cannot fit/],
    [rulesOf(26, 26, Array(170).fill(1), { noTouch: true }), /cannot fit .* without touching/],
    [rulesOf(27, 4, [2]), /width must be/],
    [rulesOf(4, 4, [2], { salvo: true, shootAgain: true }), /cannot be combined/],
  ])("impossible rules are refused: %#", (rules, reason) => {
    expect(() => new BattleshipGame({ rules })).toThrow(reason);
  });

  test.each([
    rulesOf(10, 10, Array(20).fill(5)),
    rulesOf(10, 10, Array(24).fill(4)),
    rulesOf(7, 7, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], { noTouch: true }),
    rulesOf(9, 9, Array(25).fill(1), { noTouch: true }),
  ])("a tight fleet that fits is placed: %#", (rules) => {
    const moves = [...new AI({ rules, seed: 1 }).placeFleet()].map(
      ({ x, y, horizontal }) => `${String.fromCharCode(65 + x)}${y + 1}${horizontal ? "h" : "v"}`,
    );
    expect(playMoves(new BattleshipGame({ rules }), moves).currentPlayer()).toBe(2);
  });

  test("every whole fleet is as likely as any other", () => {
    // A 2-ship at the end of a row of 5 leaves the other 2 placements, and one further in leaves 1.
    const counts = new Map();
    for (let seed = 0; seed < 6000; seed++) {
      const key = [
        ...new AI({ rules: rulesOf(5, 1, [2, 2]), level: "easy", seed }).placeFleet(),
      ].join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(
      Array(6).fill(true),
    );
  });
});

test.each([{}, { salvo: true }, { "no-touch": true, "named-hits": true }])(
  "with %j, nothing given to a player depends on the enemy's unhit ships",
  (choices) => {
    // The fleets differ only in their last ship, which lies in the bottom row, where nobody shoots.
    const matches = ["A10h", "H10h"].map((last) =>
      after(`A1h A3h A5h A7h A9h B1h B3h B5h B7h ${last}`, choices),
    );
    const cells = matches[0].game.legalMoves();
    const given = (match) => [
      match.view(1),
      match.view(),
      match.log(1),
      match.game.observe(1),
      match.game.displayBoard(),
      match.game.legalMoves(),
      cells.map((cell) => match.parse(cell)),
      match.game.currentPlayer() === 1 && LEVELS.map((level) => match.decide(level)),
    ];
    const random = createRandom(1);
    for (let shot = 0; shot < 100; shot++) {
      expect(given(matches[1])).toEqual(given(matches[0]));
      const move = random.pick(matches[0].game.legalMoves().filter((cell) => !cell.endsWith("10")));
      for (const match of matches) match.play(move);
    }
  },
);
