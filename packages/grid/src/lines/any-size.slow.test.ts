import { analyse, createRandom, Match, playMoves } from "@games/core";
import { checkConformance } from "@games/core/testing";
import { expect, test } from "vitest";
import {
  connectFour,
  ConnectFourGame,
  ConnectFourSolver,
  ticTacToe,
  TicTacToeGame,
} from "../index.js";

const size = (columns, rows, inARow) => ({
  columns: `${columns}`,
  rows: `${rows}`,
  "in-a-row": `${inARow}`,
});
const GOMOKU = size(15, 15, 5);

function after(definition, choices, typed) {
  const match = Match.start(definition, { seed: 1, choices });
  for (const text of typed.split(" ").filter(Boolean)) match.play(match.parse(text).moves[0]);
  return match;
}

test.each([
  [ticTacToe, size(11, 2, 3)],
  [ticTacToe, size(1, 2, 2)],
  [connectFour, size(12, 3, 9)],
  [connectFour, size(1, 26, 2)],
])("a board of another size conforms: %#", (definition, choices) => {
  expect(() => checkConformance(definition, { choices, games: 3 })).not.toThrow();
});

test("the usual size, however it is asked for, saves no options", () => {
  expect(after(connectFour, size(7, 6, 4), "").record.options).toEqual({});
});

test("Gomoku's moves have two digits a number, and it takes five to win", () => {
  const game = new TicTacToeGame({ rows: 15, columns: 15, inARow: 5 });
  playMoves(game, "1410x 0000o 1311x 0001o 1212x 0002o 1113x 0003o".split(" "));
  expect(game.gameOver()).toBe(false);
  expect(game.whyInvalid("77x")).toEqual(expect.stringContaining("a row 00-14, a column 00-14"));
  expect(playMoves(game.clone(), ["1014x"]).determineWinner()).toBe(1);
  expect(game.clone().ownerAt(14, 10)).toBe(1);
});

test.each([
  [{ rows: 0 }, "bad-option", "the number of rows must be from 1 to 26, not 0"],
  [{ columns: 1e9 }, "bad-option", "the number of columns must be from 1 to 26, not 1000000000"],
  [{ inARow: 2.5 }, "bad-option", "the number in a row must be from 2 to 26, not 2.5"],
  [{ inARow: 8 }, "no-room", "8 in a row do not fit on 7 × 6"],
])("the size %j is refused", (wanted, code, message) => {
  expect(() => new ConnectFourGame(wanted)).toThrow(expect.objectContaining({ code, message }));
});

test("the solver and a transcript say that they are for 7 × 6", () => {
  const game = new ConnectFourGame({ columns: 8 });
  expect(() => new ConnectFourSolver().solve(game)).toThrow(
    "the solver is for 7 × 6 with 4 in a row, and this game is 8 × 6 with 4",
  );
  expect(() => connectFour.exportGame(game, ["", ""])).toThrow("a transcript is for 7 × 6");
});

test.each(["medium", "hard", "best"])(
  "%s takes a win, and blocks one, on a large board",
  (level) => {
    const match = after(ticTacToe, size(26, 26, 5), "w1 a1 x1 a2 y1 a3 z1");
    expect(match.decide(level).move).toBe(match.parse("v1").moves[0]);
    match.play(match.parse("a4").moves[0]);
    expect(match.decide(level)).toMatchObject({
      move: match.parse("v1").moves[0],
      proven: { outcome: "win", moves: 1 },
    });
  },
);

/** For the mover, by trying everything. */
function valueOf(game, known = new Map()) {
  const key = game.displayBoard();
  if (game.gameOver()) return game.determineWinner() === 0 ? 0 : -1;
  if (!known.has(key)) {
    const values = game
      .legalMoves()
      .map((move) => 0 - valueOf(playMoves(game.clone(), [move]), known));
    known.set(key, Math.max(...values));
  }
  return known.get(key);
}

test.each([
  [ticTacToe, size(4, 3, 3), 5],
  [connectFour, size(4, 3, 3), 3],
])("what an analysis proves is so: %#", (definition, choices, plies) => {
  const random = createRandom("proofs");
  const outcomes = new Set();
  for (let round = 0; round < 12; round++) {
    const match = after(definition, choices, "");
    while (!match.outcome && match.moveCount < plies) {
      match.play(random.pick(match.game.legalMoves()));
    }
    for (const { move, proven } of analyse(match).filter((each) => each.proven)) {
      const value = 0 - valueOf(playMoves(match.game.clone(), [move]));
      expect(proven.outcome).toBe(["loss", "draw", "win"][value + 1]);
      outcomes.add(proven.outcome);
    }
  }
  expect(outcomes.size).toBeGreaterThan(1);
});

test("an analysis counts the move itself among those to a win", () => {
  const [best] = analyse(after(connectFour, size(9, 7, 4), "4 4 5 5"));
  expect(best).toMatchObject({ text: expect.stringMatching(/^[36]$/), proven: { moves: 2 } });
});

test("a search that left out the other side's moves proves no win", () => {
  // Two open threes at once win, but only a search of all the replies would prove it.
  const { proven, estimate } = after(ticTacToe, GOMOKU, "g8 a1 h8 o1 i9 a15 i10 o15").decide(
    "best",
  );
  expect(proven).toBeUndefined();
  expect(estimate).toBeGreaterThan(0.99);
});

test.each([
  [ticTacToe, size(11, 11, 5), 12],
  [connectFour, size(9, 7, 4), 60],
])("each level beats the one below on another board: %#", (definition, choices, mostPolls) => {
  for (const [higher, lower] of [
    ["medium", "easy"],
    ["hard", "medium"],
    ["best", "hard"],
  ]) {
    let points = 0;
    for (const [seed, seat] of [1, 2, 1, 2].entries()) {
      const match = Match.start(definition, { seed, choices });
      while (!match.outcome) {
        // Stopping after so many polls keeps `best` quick, and alike on any machine.
        let polls = 0;
        const level = match.mover === seat ? higher : lower;
        match.play(match.decide(level, { shouldStop: () => ++polls > mostPolls }).move);
      }
      points += match.outcome.winner === 0 ? 0.5 : Number(match.outcome.winner === seat);
    }
    expect(points, higher).toBeGreaterThan(2);
  }
});
