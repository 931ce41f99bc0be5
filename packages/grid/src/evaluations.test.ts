import { playMoves } from "@games/core";
import { expect, test } from "vitest";
import { evaluate as evaluateCheckers } from "./checkers/evaluate.js";
import { evaluate as evaluateConnectFour } from "./connect-four/evaluate.js";
import { CheckersGame, ConnectFourGame, OthelloGame, TicTacToeGame } from "./index.js";
import { boardOf } from "./lines/line-game.js";
import { evaluate as evaluateLines } from "./lines/threats.js";
import { evaluate as evaluateOthello } from "./othello/evaluate.js";

const withCorners = (mover) => `X------X${"-".repeat(19)}OX------XO${"-".repeat(27)} ${mover}`;
const after = (game, moves) => playMoves(game, moves.split(" "));
const gomoku = () => new TicTacToeGame({ rows: 9, columns: 9, inARow: 5 });

test.each([
  [
    "checkers, by two men",
    evaluateCheckers,
    new CheckersGame({ position: "B:W30:B1-3" }),
    new CheckersGame({ position: "W:W30:B1-3" }),
  ],
  [
    "Othello, by two corners",
    evaluateOthello,
    new OthelloGame({ position: withCorners("X") }),
    new OthelloGame({ position: withCorners("O") }),
  ],
  [
    "Connect Four, by the centre",
    evaluateConnectFour,
    after(new ConnectFourGame(), "3r 0y"),
    after(new ConnectFourGame(), "3r 0y 3r"),
  ],
  [
    "a board of another size, by an open three",
    (game) => evaluateLines(boardOf(game)),
    after(gomoku(), "43x 00o 44x 08o 45x 80o"),
    after(gomoku(), "43x 00o 44x 08o 45x"),
  ],
])("the side that leads in %s is judged better", (_, evaluate, leaderToMove, otherToMove) => {
  expect([evaluate(leaderToMove), evaluate(otherToMove)].map(Math.sign)).toEqual([1, -1]);
});
