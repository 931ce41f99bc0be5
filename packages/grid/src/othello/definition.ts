import {
  alphaBetaOpponent,
  randomOpponent,
  range,
  type GameDefinition,
  type GameOptions,
} from "@games/core";
import { cellRef, tidyCell } from "../squares.js";
import { analyse, chooseBestMove, createSolver } from "./analysis.js";
import { COACH } from "./coach.js";
import { evaluate } from "./evaluate.js";
import { savedOthelloGame, type OthelloGame } from "./game.js";
import { CELL_NAMES, PASS, positionOf, positionsOf } from "./position.js";
import { TRANSCRIPT, writeTranscript } from "./transcript.js";
import { viewOf } from "./view.js";

/** Othello for apps. `best` plays the last 18 empty cells exactly. */
export const othello: GameDefinition<OthelloGame> = {
  id: "othello",
  title: "Othello",
  rules:
    "Put a disc so that it traps a line of your opponent's between it and another of yours: they flip to your colour. " +
    "If you cannot, you pass. When neither player can move, the one with more discs wins.",
  options: [
    {
      name: "position",
      value: "cells",
      description: "where to start: 64 of X, O and - from a1 on, a space, and X or O to move",
      // A script that pipes its answers into the menu expects no question on Othello's options.
      minor: true,
    },
  ],
  setUp: ({ position }): GameOptions => (position === undefined ? {} : { position }),
  create: savedOthelloGame,
  levels: {
    easy: { ...randomOpponent(), description: "Plays at random." },
    medium: {
      ...alphaBetaOpponent({ evaluate, maxNodes: Infinity, maxDepth: 1, noise: 25 }),
      description: "Likes corners and room to move, but never looks at your reply.",
    },
    hard: {
      ...alphaBetaOpponent({ evaluate, maxNodes: Infinity, maxDepth: 3, noise: 5 }),
      description: "Looks at its move, your reply and its next move.",
    },
    best: {
      chooseMove: chooseBestMove,
      analyse,
      description: "Searches deeply, and plays the last 18 empty cells perfectly.",
    },
  },
  coach: COACH,
  ratings: { easy: 500, medium: 950, hard: 1450, best: 2200 },
  createSolver,
  notation: {
    help: (game) =>
      game.isValidMove(PASS) ? "type pass" : "type a column a-h and a row 1-8, such as d3",
    parse: (_game, text) => ({ moves: [tidyCell(text)] }),
    format: (_game, move) => move,
  },
  view: (game) => viewOf(positionOf(game), positionsOf(game).at(-2)),
  // When passing is the only move, any cell stands for it.
  gestures: (game) =>
    game.legalMoves().flatMap((move) => {
      const cells = move === PASS ? range(64) : [CELL_NAMES.indexOf(move)];
      return cells.map((cell) => ({ move, path: [cellRef(cell >> 3, cell % 8)] }));
    }),
  openingMoves: 4,
  exportGame: (game, _players, record) => writeTranscript(game, record),
  fileFormat: TRANSCRIPT,
};
