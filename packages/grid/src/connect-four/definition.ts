import { alphaBetaOpponent, type GameDefinition } from "@games/core";
import { atAnySize } from "../lines/any-size.js";
import { LINE_COACH } from "../lines/coach.js";
import { savedSize, setUpSize, sizeOptions } from "../lines/options.js";
import { LINE_NOTATION, lineGestures, lineView } from "../lines/presentation.js";
import { analyse, chooseBestMove } from "./best.js";
import { evaluate } from "./evaluate.js";
import { ConnectFourGame, USUAL_RULES } from "./game.js";
import { ConnectFourSolver } from "./solver.js";
import { TRANSCRIPT, writeTranscript } from "./transcript.js";

/** Connect Four for apps, on a board of any size. */
export const connectFour: GameDefinition<ConnectFourGame> = {
  id: "connect-four",
  title: "Connect Four",
  rules:
    "Take turns to drop a disc into a column. Four of your discs in a line, across, down or diagonally, win.",
  options: sizeOptions(USUAL_RULES),
  setUp: (chosen) => setUpSize(USUAL_RULES, chosen),
  create: (options) => new ConnectFourGame(savedSize(options)),
  levels: {
    easy: {
      ...alphaBetaOpponent({ evaluate: () => 0, maxNodes: Infinity, maxDepth: 1 }),
      description: "Takes a win when it has one, but does not try to block yours.",
    },
    ...atAnySize(USUAL_RULES, {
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
        description: "Punishes mistakes, and on the usual board always wins when it starts.",
      },
    }),
  },
  coach: LINE_COACH,
  ratings: { easy: 450, medium: 1100, hard: 1350, best: 2100 },
  notation: LINE_NOTATION,
  view: (game) =>
    lineView(game, USUAL_RULES, [
      { name: "red", symbol: "●", tone: "red" },
      { name: "yellow", symbol: "○", tone: "yellow" },
    ]),
  gestures: lineGestures,
  createSolver: () => new ConnectFourSolver(),
  exportGame: (game, _players, record) => writeTranscript(game, record),
  fileFormat: TRANSCRIPT,
};
