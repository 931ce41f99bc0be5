import { analyse, assess, createRandom, Match, playMatch } from "@games/core";
import { Chess, DEFAULT_POSITION } from "chess.js";
import { describe, expect, test } from "vitest";
import { Engine } from "./engine.js";
import { chess, searchChess } from "./index.js";
import { strengthAt } from "./strength.js";

const engine = new Engine();
const matchFrom = (fen, seed = 1) => Match.start(chess, { seed, choices: { fen } });
const limitedTo = (maxNodes) => ({
  chooseMove(game) {
    const [, fen, moves] = /^fen (.*?)(?: moves (.*))?$/.exec(chess.uciPosition(game));
    return { move: searchChess({ fen, moves: moves?.split(" "), maxNodes }) };
  },
});

describe("the move generator", () => {
  test("has the known count of lines from the start", () => {
    engine.setUp(DEFAULT_POSITION);
    expect(engine.perft(5)).toBe(4_865_609);
  });

  test.each([DEFAULT_POSITION, "r3k2r/1P1p1p2/8/2P1P1P1/1p1p1p2/8/2P1P1p1/R3K2R w KQkq - 0 1"])(
    "agrees with chess.js through random games from %s",
    (fen) => {
      const random = createRandom(fen);
      for (let game = 0; game < 8; game++) {
        const board = new Chess(fen);
        engine.setUp(fen);
        for (let ply = 0; ply < 60 && !board.isGameOver(); ply++) {
          const moves = board.moves({ verbose: true }).map(({ lan }) => lan);
          expect(engine.legalMoves().sort(), board.fen()).toEqual(moves.sort());
          const move = random.pick(moves);
          board.move(move);
          engine.play(move);
        }
      }
    },
  );
});

test("the evaluation favours neither colour", () => {
  const scoresOf = (fen) => {
    engine.setUp(fen);
    return engine.search({ maxDepth: 1, scoresAll: true }).map(({ score }) => score);
  };
  const fen = "r4rk1/1b1n1pp1/p2p3p/1pP5/8/2N2N2/P1Q2PPP/R1B1K2R w K - 0 1";
  const swapCase = (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase());
  const mirrored = fen.split(" ")[0].split("/").reverse().join("/").replace(/[a-z]/gi, swapCase);
  expect(scoresOf(`${mirrored} b k - 0 1`)).toEqual(scoresOf(fen));
});

test("a hint finds a queen's sacrifice, and gives the line that mates", () => {
  expect(
    assess(matchFrom("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 1 16")),
  ).toMatchObject({
    text: "Qb8+",
    proven: { outcome: "win", moves: 2 },
    reason: "It mates: Qb8+ Nxb8 Rd8#.",
  });
});

test("an analysis ranks every move, and a stalemate is worth nothing", () => {
  const match = matchFrom("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1");
  const moves = analyse(match);
  expect([moves.length, moves[0].text, moves[0].proven]).toEqual([
    match.game.legalMoves().length,
    "Qg7#",
    { outcome: "win", moves: 1 },
  ]);
  expect(moves.find(({ text }) => text === "Qg6").score).toBe(0);
});

test("a mate on the hundredth quiet ply comes before the draw", () => {
  expect(searchChess({ fen: "7k/8/6K1/8/8/8/8/R7 w - - 99 80", maxDepth: 4 })).toBe("a1a8");
});

test("a side that is lost takes the third repetition", () => {
  const match = matchFrom("7k/8/8/8/8/8/qr6/5N1K b - - 0 1");
  for (const move of "Kg8 Ne3 Kh8 Nf1 Kg8 Ne3 Kh8".split(" ")) match.play(move);
  expect(assess(match)).toMatchObject({ text: "Nf1", score: 0 });
});

test.each([
  ["a rook", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"],
  ["a pawn", "4k3/8/8/8/8/3K4/4P3/8 w - - 0 1"],
])("the engine wins with %s", async (_lead, fen) => {
  const player = limitedTo(20_000);
  expect(await playMatch(matchFrom(fen), [player, player])).toBe(1);
});

test("a search stops when it is told to, and keeps to its budget", () => {
  let asked = 0;
  expect(searchChess({ shouldStop: () => ++asked > 50 })).toMatch(/^[a-h][12][a-h][34]$/);
  engine.setUp(DEFAULT_POSITION);
  engine.search({ maxNodes: 5000 });
  expect(Math.floor(engine.nodes / 1000)).toBe(5);
});

test("the same position and seed give the same move, whatever was searched before", () => {
  const decide = () => Match.start(chess, { seed: 3 }).decide("hard");
  const first = decide();
  searchChess({ moves: ["e2e4"], maxNodes: 7777 });
  expect(decide()).toEqual(first);
});

test("a board full of queens gets a legal move", () => {
  const match = matchFrom("qqqqqqqk/qqqqqqpp/8/8/8/8/PPQQQQQQ/KQQQQQQQ w - - 0 1");
  expect(match.game.isValidMove(match.decide("hard").move)).toBe(true);
});

describe("ratings", () => {
  test("each step up looks at least as far, and misjudges no more", () => {
    for (let elo = 600; elo < chess.rated.highest; elo += 50) {
      const [lower, higher] = [strengthAt(elo), strengthAt(elo + 50)];
      expect(higher.maxNodes).toBeGreaterThanOrEqual(lower.maxNodes);
      expect(higher.misjudgement).toBeLessThanOrEqual(lower.misjudgement);
    }
    expect(() => chess.rated.opponent(599)).toThrow(/from 600/);
  });

  test("even the lowest saves its queen from a pawn", () => {
    for (let seed = 0; seed < 30; seed++) {
      const match = matchFrom(
        "rnb1kbnr/pppp1ppp/8/4p3/4P2q/6P1/PPPP1P1P/RNBQKBNR b KQkq - 0 3",
        seed,
      );
      expect(match.decide(chess.rated.opponent(600)).move).toMatch(/^Q|\+$/);
    }
  });
});
