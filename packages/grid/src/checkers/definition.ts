import {
  alphaBetaOpponent,
  randomOpponent,
  type GameDefinition,
  type GameOptions,
} from "@games/core";
import { cellRef } from "../squares.js";
import { analyse, chooseBestMove } from "./analysis.js";
import { COACH } from "./coach.js";
import { evaluate, isQuiet } from "./evaluate.js";
import { savedCheckersGame, type CheckersGame } from "./game.js";
import { columnOf, nameOf, rowOf } from "./moves.js";
import { parseMove } from "./notation.js";
import { PDN, writePdn } from "./pdn.js";
import { positionOf } from "./position.js";
import { viewOf } from "./view.js";

/** English draughts for apps. */
export const checkers: GameDefinition<CheckersGame> = {
  id: "checkers",
  title: "Checkers",
  rules:
    "Men step diagonally forward, and are crowned on the far row; kings step both ways. Jumping captures, is forced, and goes on while it can. " +
    "Whoever cannot move loses. A third repetition is a draw, as are 40 moves each without a capture or a man's move.",
  options: [
    { name: "position", value: "fen", description: "where to start, such as W:W21,K30:B1-4" },
  ],
  setUp: ({ position }): GameOptions => (position === undefined ? {} : { position }),
  create: savedCheckersGame,
  levels: {
    easy: { ...randomOpponent(), description: "Plays at random." },
    medium: {
      ...alphaBetaOpponent({ evaluate, maxNodes: Infinity, maxDepth: 2, noise: 20 }),
      description: "Looks at its move and your reply.",
    },
    hard: {
      ...alphaBetaOpponent({ evaluate, isQuiet, maxNodes: 5000, maxDepth: 4, noise: 5 }),
      description: "Looks two moves each ahead, and follows up captures.",
    },
    best: {
      chooseMove: chooseBestMove,
      analyse,
      description: "Searches deeply: about a million positions for a move.",
    },
  },
  coach: COACH,
  ratings: { easy: 400, medium: 1050, hard: 1550, best: 2200 },
  notation: {
    help: () => "type the squares' numbers, such as 11-15 or 22x15x8",
    parse: parseMove,
    format: (_game, move) => move,
  },
  view: (game) => viewOf(positionOf(game)),
  gestures: (game) =>
    (game.gameOver() ? [] : positionOf(game).options).map((move) => ({
      move: nameOf(move),
      path: move.path.map((square) => cellRef(rowOf(square), columnOf(square))),
    })),
  openingMoves: 4,
  exportGame: writePdn,
  fileFormat: PDN,
};
