import { alphaBetaOpponent, randomOpponent, type GameDefinition, type Opponent } from "@games/core";
import { atAnySize } from "../lines/any-size.js";
import { LINE_COACH } from "../lines/coach.js";
import { savedSize, setUpSize, sizeOptions } from "../lines/options.js";
import { LINE_NOTATION, lineGestures, lineView } from "../lines/presentation.js";
import { TicTacToeGame, USUAL_RULES } from "./game.js";

const lookingAhead = (maxDepth: number, description: string): Opponent<TicTacToeGame> => ({
  ...alphaBetaOpponent({ evaluate: () => 0, maxNodes: Infinity, maxDepth }),
  description,
});

/** Tic-tac-toe for apps, on a board of any size. */
export const ticTacToe: GameDefinition<TicTacToeGame> = {
  id: "tic-tac-toe",
  title: "Tic-tac-toe",
  rules:
    "Take turns to mark a cell. Three of your marks in a line, across, down or diagonally, win.",
  options: sizeOptions(USUAL_RULES),
  setUp: (chosen) => setUpSize(USUAL_RULES, chosen),
  create: (options) => new TicTacToeGame(savedSize(options)),
  levels: {
    easy: { ...randomOpponent(), description: "Plays at random." },
    ...atAnySize(USUAL_RULES, {
      medium: lookingAhead(2, "Takes a win and blocks yours, but falls for a fork."),
      hard: lookingAhead(4, "Sees a fork coming."),
      best: lookingAhead(9, "Never loses on the usual board."),
    }),
  },
  coach: LINE_COACH,
  ratings: { easy: 650, medium: 1000, hard: 1100, best: 1250 },
  notation: LINE_NOTATION,
  view: (game) =>
    lineView(game, USUAL_RULES, [
      { name: "x", symbol: "X", tone: "cyan" },
      { name: "o", symbol: "O", tone: "yellow" },
    ]),
  gestures: lineGestures,
};
