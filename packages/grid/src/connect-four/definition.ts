import { alphaBetaOpponent, type GameDefinition } from "@games/core";
import { lineGestures, lineNotation, lineView } from "../lines/presentation.js";
import { analyse, chooseBestMove } from "./best.js";
import { evaluate } from "./evaluate.js";
import { ConnectFourGame } from "./game.js";
import { ConnectFourSolver } from "./solver.js";
import { TRANSCRIPT, writeTranscript } from "./transcript.js";

/** Connect Four for apps. `easy` takes a win but never blocks; `best` always wins moving first. */
export const connectFour: GameDefinition<ConnectFourGame> = {
  id: "connect-four",
  title: "Connect Four",
  rules:
    "Take turns to drop a disc into a column. Four of your discs in a line, across, down or diagonally, win.",
  create: () => new ConnectFourGame(),
  levels: {
    easy: {
      ...alphaBetaOpponent({ evaluate: () => 0, maxNodes: Infinity, maxDepth: 1 }),
      description: "Takes a win when it has one, but does not try to block yours.",
    },
    medium: {
      ...alphaBetaOpponent({ evaluate, maxNodes: Infinity, maxDepth: 2, noise: 14 }),
      description: "Takes a win and blocks yours, but sees no further.",
    },
    hard: {
      ...alphaBetaOpponent({ evaluate, maxNodes: 60_000, maxDepth: 8, noise: 5 }),
      description: "Looks up to four moves each ahead.",
    },
    best: {
      chooseMove: chooseBestMove,
      analyse,
      description: "Always wins when it moves first, and punishes your mistakes.",
    },
  },
  notation: lineNotation("type a column from 1 to 7"),
  view: (game) =>
    lineView(game, [
      { name: "red", symbol: "●", tone: "red" },
      { name: "yellow", symbol: "○", tone: "yellow" },
    ]),
  gestures: lineGestures,
  createSolver: () => new ConnectFourSolver(),
  exportGame: (game, _players, record) => writeTranscript(game, record),
  fileFormat: TRANSCRIPT,
};
