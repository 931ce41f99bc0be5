import { describe, expect, test } from "vitest";
import { Countdown } from "../countdown.test-support.js";
import { alphaBetaOpponent, createRandom, monteCarloOpponent } from "../index.js";

const turn = (more = {}) => ({ random: createRandom(1), ...more });
const alphaBeta = (options) => alphaBetaOpponent({ evaluate: () => 0, ...options });

describe.each([
  ["alpha-beta", alphaBeta],
  ["Monte Carlo", monteCarloOpponent],
])("%s", (_name, create) => {
  test("finds the only winning move, and leaves the game alone", () => {
    const game = new Countdown(11);
    expect(create({ maxNodes: 30_000 }).chooseMove(game, turn()).move).toBe("3");
    expect(game.left).toBe(11);
  });

  test("knows that a player may move twice", () => {
    expect(create({ maxNodes: 5000 }).chooseMove(new Countdown(4, true), turn()).move).toBe("2");
  });

  test("keeps to its budget", () => {
    let played = 0;
    class Counted extends Countdown {
      executeMove(move) {
        played++;
        super.executeMove(move);
      }
    }
    create({ maxNodes: 1000 }).chooseMove(new Counted(60), turn());
    expect(played).toBeGreaterThan(900);
    expect(played).toBeLessThanOrEqual(1060);
  });

  test("answers with a legal move when stopped", () => {
    let polls = 0;
    const stopping = turn({ shouldStop: () => ++polls > 3 });
    expect(create({ maxNodes: Infinity }).chooseMove(new Countdown(200), stopping).move).toMatch(
      /^[123]$/,
    );
  });
});

test.each([
  [9, 99, { outcome: "win", moves: 3 }],
  [8, 99, { outcome: "loss", moves: 2 }],
  [9, 2, undefined],
])("alpha-beta from %d at depth %d proves %j", (start, maxDepth, proven) => {
  const opponent = alphaBeta({ maxNodes: 1e5, maxDepth, noise: 50 });
  expect(opponent.chooseMove(new Countdown(start), turn()).proven).toEqual(proven);
});
