import { alphaBetaOpponent, randomOpponent, type GameDefinition, type Opponent } from "@games/core";
import { lineGestures, lineNotation, lineView } from "../lines/presentation.js";
import { TicTacToeGame } from "./game.js";

const lookingAhead = (maxDepth: number): Opponent =>
  alphaBetaOpponent({ evaluate: () => 0, maxNodes: Infinity, maxDepth });

/** Tic-tac-toe for apps. `medium` wins and blocks, `hard` sees a fork coming, `best` never loses. */
export const ticTacToe: GameDefinition<TicTacToeGame> = {
  id: "tic-tac-toe",
  title: "Tic-tac-toe",
  rules:
    "Take turns to mark a cell. Three of your marks in a line, across, down or diagonally, win.",
  create: () => new TicTacToeGame(),
  levels: {
    easy: randomOpponent(),
    medium: lookingAhead(2),
    hard: lookingAhead(4),
    best: lookingAhead(9),
  },
  notation: lineNotation("type a column a-c and a row 1-3, such as b2"),
  view: (game) =>
    lineView(game, [
      { name: "x", symbol: "X", tone: "cyan" },
      { name: "o", symbol: "O", tone: "yellow" },
    ]),
  gestures: lineGestures,
};
