import {
  alphaBetaOpponent,
  randomOpponent,
  type Decision,
  type GameDefinition,
  type Turn,
} from "@games/core";
import { cellRef, range, tidyCell } from "../squares.js";
import { stateOf } from "../state-game.js";
import { emptyCells, sizeOf } from "./discs.js";
import { solveEndgame } from "./endgame.js";
import { evaluate } from "./evaluate.js";
import { OthelloGame } from "./game.js";
import { CELL_NAMES, PASS } from "./position.js";

const EXACT_EMPTIES = 14;
const midgame = alphaBetaOpponent({ evaluate, maxNodes: 30_000 });

function chooseBestMove(game: OthelloGame, turn: Turn): Decision {
  const { discs } = stateOf(game);
  const solvable = !game.gameOver() && sizeOf(emptyCells(discs)) <= EXACT_EMPTIES;
  const solved = solvable ? solveEndgame(discs, turn.shouldStop) : undefined;
  if (!solved) return midgame.chooseMove(game, turn);
  const decisive = solved.lead > 0 ? "win" : "loss";
  return {
    move: CELL_NAMES[solved.cell ?? -1] ?? PASS,
    proven: { outcome: solved.lead === 0 ? "draw" : decisive },
  };
}

/** Othello for apps. `best` plays the last 14 empty cells exactly. */
export const othello: GameDefinition<OthelloGame> = {
  id: "othello",
  title: "Othello",
  rules:
    "Put a disc so that it traps a line of your opponent's between it and another of yours: they flip to your colour. " +
    "If you cannot, you pass. When neither player can move, the one with more discs wins.",
  create: () => new OthelloGame(),
  levels: {
    easy: randomOpponent(),
    medium: alphaBetaOpponent({ evaluate, maxNodes: Infinity, maxDepth: 1, noise: 25 }),
    hard: alphaBetaOpponent({ evaluate, maxNodes: Infinity, maxDepth: 3, noise: 5 }),
    best: { chooseMove: chooseBestMove },
  },
  notation: {
    help: (game) =>
      game.isValidMove(PASS) ? "type pass" : "type a column a-h and a row 1-8, such as d3",
    parse: (_game, text) => ({ moves: [tidyCell(text)] }),
    format: (_game, move) => move,
  },
  view: (game) => stateOf(game).view(),
  // When passing is the only move, any cell stands for it.
  gestures: (game) =>
    game.legalMoves().flatMap((move) => {
      const cells = move === PASS ? range(64) : [CELL_NAMES.indexOf(move)];
      return cells.map((cell) => ({ move, path: [cellRef(cell >> 3, cell % 8)] }));
    }),
  openingMoves: 4,
};
