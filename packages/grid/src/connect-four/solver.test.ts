import { createRandom, Match, playMatch, playMoves } from "@games/core";
import { describe, expect, test } from "vitest";
import { connectFour, ConnectFourGame, ConnectFourSolver } from "../index.js";
import { bookEntries, lookUp } from "./book.js";
import { canonicalKey, drop, openColumns, parsePosition } from "./position.js";

const solver = new ConnectFourSolver({ tableMegabytes: 2 });
const gameAfter = (columns) =>
  playMoves(
    new ConnectFourGame(),
    [...columns].map((c, ply) => `${c - 1}${"ry"[ply % 2]}`),
  );
const best = (columns, more = {}) =>
  connectFour.levels.best.chooseMove(gameAfter(columns), { random: createRandom(1), ...more });

/** A move's score by plain alpha-beta on the lab's game, which shares nothing with the kernel. */
function plainScore(game, move, ply, alpha = -99, beta = 99) {
  game.executeMove(move);
  let score = game.determineWinner() === 0 ? 0 : 21 - (ply >> 1);
  if (!game.gameOver()) {
    score = beta;
    for (const reply of game.legalMoves()) {
      score = Math.min(score, 0 - plainScore(game, reply, ply + 1, -score, -alpha));
      if (score <= alpha) break;
    }
  }
  game.undoMove();
  return score;
}

function quietGame(random, plies) {
  const game = new ConnectFourGame();
  for (let ply = 0; ply < plies; ply++) {
    const quiet = game.legalMoves().filter((move) => {
      const next = playMoves(game.clone(), [move]);
      return (
        !next.gameOver() &&
        next.legalMoves().every((reply) => !playMoves(next.clone(), [reply]).gameOver())
      );
    });
    if (quiet.length === 0) return quietGame(random, plies);
    game.executeMove(random.pick(quiet));
  }
  return game;
}

test("every move's score agrees with a plain search", () => {
  const random = createRandom("endgames");
  for (let round = 0; round < 200; round++) {
    const plies = 27 + random.int(10);
    const game = quietGame(random, plies);
    const expected = Array(7).fill(null);
    for (const move of game.legalMoves()) expected[move[0]] = plainScore(game, move, plies) + 0;
    expect(solver.scoreMoves(game)).toEqual(expected);
    expect(solver.solve(game)).toBe(Math.max(...expected.filter((score) => score !== null)));
  }
});

test("a search stops at either limit, and the table stays sound", () => {
  const fresh = new ConnectFourSolver({ tableMegabytes: 2 });
  expect(fresh.solve("", { maxNodes: 10_000 })).toBeUndefined();
  expect(fresh.nodes).toBeLessThan(15_000);
  expect(fresh.scoreMoves("4", { shouldStop: () => fresh.nodes > 30_000 })).toBeUndefined();
  let score;
  while (score === undefined) score = fresh.solve("444443335555", { maxNodes: 20_000 });
  expect(score).toBe(solver.solve("444443335555"));
});

test.each([
  ["448", 'move 3 ("8"): a column is a digit from 1 to 7'],
  ["4444444", 'move 7 ("4"): column 4 is full'],
  ["1212121", /move 7 .* wins the game/],
])("%s is refused", (position, message) => {
  expect(() => solver.solve(position)).toThrow(message);
});

describe("the book", () => {
  test("holds only positions that best can reach, once each, in under 200 KB", () => {
    const reached = new Set();
    const visit = (position) => {
      const { key } = canonicalKey(position);
      const known = reached.has(key) ? undefined : lookUp(position);
      if (!known) return;
      reached.add(key);
      visitReplies(drop(position, known.column));
    };
    const visitReplies = (position) =>
      openColumns(position).forEach((column) => visit(drop(position, column)));
    visit(parsePosition(""));
    visitReplies(parsePosition(""));
    expect(reached.size).toBe(bookEntries().length);
    expect(bookEntries().join(" ").length).toBeLessThan(200_000);
  });

  test("knows the outcome of each first move", () => {
    expect(best("")).toEqual({ move: "3r", proven: { outcome: "win" } });
    expect([..."1234567"].map((column) => best(column).proven.outcome).join()).toBe(
      "win,win,draw,loss,draw,win,win",
    );
  });
});

describe("best", () => {
  test.each([
    ["445566", { outcome: "win", moves: 1 }],
    ["4455", { outcome: "win", moves: 2 }],
    ["44553", { outcome: "loss", moves: 1 }],
  ])("proves %s", (columns, proven) => {
    expect(best(columns).proven).toEqual(proven);
  });

  test("when stopped, plays on unproven", () => {
    expect(best("17", { shouldStop: () => true })).toMatchObject({
      move: expect.stringMatching(/^\dr$/),
      proven: undefined,
    });
  });

  test("beats hard moving first", async () => {
    expect(await playMatch(Match.start(connectFour, { seed: 1 }), ["best", "hard"])).toBe(1);
  });
});
