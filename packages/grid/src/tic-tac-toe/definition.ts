import { alphaBetaOpponent, randomOpponent, type GameDefinition, type Opponent } from "@games/core";
import { lineGestures, lineNotation, lineView } from "../lines/presentation.js";
import { TicTacToeGame } from "./game.js";

const lookingAhead = (maxDepth: number, description: string): Opponent => ({
  ...alphaBetaOpponent({ evaluate: () => 0, maxNodes: Infinity, maxDepth }),
  description,
});

/** Tic-tac-toe for apps. */
export const ticTacToe: GameDefinition<TicTacToeGame> = {
  id: "tic-tac-toe",
  title: "Tic-tac-toe",
  rules:
    "Take turns to mark a cell. Three of your marks in a line, across, down or diagonally, win.",
  create: () => new TicTacToeGame(),
  levels: {
    easy: { ...randomOpponent(), description: "Plays at random." },
    medium: lookingAhead(2, "Takes a win and blocks yours, but falls for a fork."),
    hard: lookingAhead(4, "Sees a fork coming."),
    best: lookingAhead(9, "Never loses."),
  },
  notation: lineNotation("type a column a-c and a row 1-3, such as b2"),
  view: (game) =>
    lineView(game, [
      { name: "x", symbol: "X", tone: "cyan" },
      { name: "o", symbol: "O", tone: "yellow" },
    ]),
  gestures: lineGestures,
};
