import { describe, expect, test } from "vitest";
import { Countdown } from "../countdown.test-support.js";
import { alphaBetaOpponent, createRandom, monteCarloOpponent, samplingOpponent } from "../index.js";

const turn = (more = {}) => ({ random: createRandom(1), ...more });
const alphaBeta = (options) => alphaBetaOpponent({ evaluate: () => 0, ...options });

/** "risk" wins one game in four, and "settle" is a sure draw. The other player's moves decide. */
class Gamble extends Countdown {
  moves = [];
  legalMoves() {
    if (this.moves.length === 0) return ["risk", "settle"];
    return this.moves.join() === "risk" ? ["a", "b", "c", "d"] : [];
  }
  currentPlayer() {
    return this.moves.length === 0 ? 1 : 2;
  }
  executeMove(move) {
    this.moves.push(move);
  }
  undoMove() {
    this.moves.pop();
  }
  gameOver() {
    return this.legalMoves().length === 0;
  }
  determineWinner() {
    if (this.moves.length < 2) return 0;
    return this.moves[1] === "a" ? 1 : 2;
  }
  clone() {
    return Object.assign(new Gamble(), { moves: [...this.moves] });
  }
}

const sampling = (options) => samplingOpponent({ sample: (game) => game.clone(), ...options });

describe.each([
  ["alpha-beta", alphaBeta],
  ["Monte Carlo", monteCarloOpponent],
  ["sampling", sampling],
])("%s", (_name, create) => {
  test("takes a draw rather than a likely loss, and calls it even", () => {
    expect(create({ maxNodes: 500 }).chooseMove(new Gamble(), turn())).toMatchObject({
      move: "settle",
      estimate: 0,
    });
  });

  test("refuses a budget of NaN", () => {
    expect(() => create({ maxNodes: NaN })).toThrow(
      expect.objectContaining({ code: "bad-limit", message: "maxNodes must be a number, not NaN" }),
    );
  });
});

test.each([Infinity, -Infinity, 1e9, NaN])("an evaluation of %d proves nothing", (score) => {
  const opponent = alphaBeta({ maxNodes: 100, evaluate: () => score });
  expect(opponent.chooseMove(new Countdown(99), turn()).proven).toBeUndefined();
});

test.each([
  [["1", "2"], undefined],
  [["no such move"], undefined],
  [["3"], { outcome: "win", moves: 1 }],
])("with a win on the board, the candidates %j prove %j", (candidates, proven) => {
  const opponent = alphaBeta({ maxNodes: 1000, candidates });
  expect(opponent.chooseMove(new Countdown(3), turn()).proven).toEqual(proven);
});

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
