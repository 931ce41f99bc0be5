import { createRandom, judgeMove, Match } from "@games/core";
import { Chess } from "chess.js";
import { expect, test } from "vitest";
import { chess } from "./chess/index.js";
import { checkers, connectFour, nim, othello, ticTacToe } from "./index.js";

function verdictOnLast(definition, moves, choices) {
  const match = Match.start(definition, { seed: 1, choices });
  const texts = moves.split(" ");
  for (const text of texts.slice(0, -1)) match.play(match.parse(text).moves[0]);
  return judgeMove(match, match.parse(texts.at(-1)).moves[0]);
}

test.each([
  [connectFour, "1 6 1 6 7 5 7 4 2", {}, "You had to block column 3."],
  [connectFour, "1 7 1 7 1 6 2", {}, "You had column 1, which wins at once."],
  [ticTacToe, "a1 b2 b1 a3", {}, "You had to block c1."],
  [chess, "Kh1", { fen: "r5k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1" }, "It allows Ra1, mate."],
  [chess, "Kh1", { fen: "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1" }, "You had Ra8, mate."],
  [chess, "e4 e5 Qh5 Nc6 Qxe5+", {}, "It loses the queen to Nxe5."],
  [
    chess,
    "h6",
    { fen: "r3k3/5ppp/8/3N4/8/7P/5PPK/8 b - - 0 1" },
    expect.stringMatching(/^It allows Nc7\+, a fork that wins a rook/),
  ],
  [nim, "a1", {}, "It leaves a nim-sum of 3: 2 xor 4 xor 5 = 3. a2 leaves 0, which wins."],
])("a blunder is told in the game's own terms: %#", (definition, moves, choices, reason) => {
  expect(verdictOnLast(definition, moves, choices)).toMatchObject({ grade: "blunder", reason });
});

/** The marked moves of seeded games between `medium` and random moves, each with its position. */
function mistakesOf(definition, { games, from = 0, to = Infinity }) {
  const found = [];
  for (let seed = 0; seed < games; seed++) {
    const random = createRandom(seed);
    const match = Match.start(definition, { seed });
    while (match.mover && match.moveCount < to) {
      const move =
        random.float() < 0.4 ? random.pick(match.game.legalMoves()) : match.decide("medium").move;
      const isJudged = match.moveCount >= from;
      const verdict = isJudged ? judgeMove(match, move) : undefined;
      if (verdict?.grade) found.push({ ...verdict, move, game: match.game.clone() });
      match.play(move);
    }
  }
  expect(found.length).toBeGreaterThan(5);
  return found;
}

function after(game, moves) {
  const later = game.clone();
  for (const move of moves) {
    expect(later.legalMoves()).toContain(move);
    later.executeMove(move);
  }
  return later;
}

/** The checks that hold in any game. Returns the game at the line's end. */
function checkLine({ game, move, before, line, reason }) {
  const mover = game.currentPlayer();
  const end = after(game, line);
  expect([move, before.move]).toContain(line[0]);
  expect(before.move).not.toBe(move);
  if (/at once|mate|to block|on top of it/.test(reason) && !reason.includes("draws")) {
    const winner = line[0] === move ? 3 - mover : mover;
    expect(end.gameOver(), reason).toBe(true);
    expect(end.determineWinner(), reason).toEqual(winner);
  }
  return end;
}

const PIECE_VALUES = {
  p: 1,
  n: 3,
  b: 3,
  r: 5,
  q: 9,
  pawn: 1,
  knight: 3,
  bishop: 3,
  rook: 5,
  queen: 9,
};
const COUNTS = { a: 1, the: 1, two: 2, three: 3, four: 4, five: 5 };

const worthOfNamed = (text = "") =>
  [...text.matchAll(/(\w+) (pawn|knight|bishop|rook|queen)/g)].reduce(
    (sum, [, count, piece]) => sum + COUNTS[count] * PIECE_VALUES[piece],
    0,
  );

test("in chess, a line wins the material that its reason names", () => {
  const mistakes = mistakesOf(chess, { games: 1, from: 6, to: 44 });
  const claims = mistakes.filter(({ reason }) => /(wins|loses) (a|the|two|three) /.test(reason));
  mistakes.forEach(checkLine);
  expect(claims.length).toBeGreaterThan(5);
  for (const { game, line, move, reason } of claims) {
    const board = new Chess(game.fen());
    const winnersParity = line[0] === move ? 1 : 0;
    const gain = line.reduce(
      (sum, san, ply) =>
        sum + (PIECE_VALUES[board.move(san).captured] ?? 0) * (ply % 2 === winnersParity ? 1 : -1),
      0,
    );
    const [taken, given] = reason.split(" for ");
    const named = worthOfNamed(taken) - worthOfNamed(given);
    // A single pawn that is given for the queen is not named.
    expect(taken.includes("queen") ? [named, named - 1] : [named], reason).toContain(gain);
    expect(gain, reason).toBeGreaterThan(0);
  }
});

test("in checkers, a line takes the pieces that its reason names", () => {
  const mistakes = mistakesOf(checkers, { games: 2, from: 4, to: 30 });
  const claims = mistakes.filter(({ reason }) => reason.includes("piece"));
  mistakes.forEach(checkLine);
  expect(claims.length).toBeGreaterThan(2);
  for (const { line, move, reason } of claims) {
    const [, taken, given = 0] = /(a|\d+) pieces?(?: for (\d+))?/.exec(reason);
    const capturesBy = (parity) =>
      line
        .filter((_, ply) => ply % 2 === parity)
        .join("")
        .split("x").length - 1;
    const winner = line[0] === move ? 1 : 0;
    expect([capturesBy(winner), capturesBy(1 - winner)], reason).toEqual([
      COUNTS[taken] ?? Number(taken),
      Number(given),
    ]);
  }
});

test("in Othello, the corner is taken and the moves are as many as it says", () => {
  const mistakes = mistakesOf(othello, { games: 1, from: 12, to: 36 });
  const claims = mistakes.filter(({ reason }) => /corner|moves/.test(reason));
  mistakes.forEach(checkLine);
  expect(claims.length).toBeGreaterThan(2);
  for (const { game, move, before, line, reason } of claims) {
    const [, corner] = /corner (\w\d)/.exec(reason) ?? [];
    const counts = [move, before.move].map((each) => after(game, [each]).legalMoves().length);
    if (corner) expect(line.indexOf(corner) % 2, reason).toBe(line[0] === move ? 1 : 0);
    else {
      expect(reason).toMatch(`side ${counts[0]} moves, where ${before.move} leaves ${counts[1]}.`);
    }
  }
});

test.each([
  [ticTacToe, { games: 30 }],
  [connectFour, { games: 8, from: 12 }],
  [nim, { games: 20 }],
])("in a solved game, a line that is said to win does: %#", (definition, sample) => {
  for (const mistake of mistakesOf(definition, sample)) {
    const { game, line, move, reason } = mistake;
    const end = checkLine(mistake);
    const winner = line[0] === move ? 3 - game.currentPlayer() : game.currentPlayer();
    if (/win|threatens/.test(reason) && end.gameOver()) {
      expect(end.determineWinner(), reason).toBe(winner);
    }
    if (reason.includes("threatens both")) expect(end.gameOver(), reason).toBe(true);
  }
});
