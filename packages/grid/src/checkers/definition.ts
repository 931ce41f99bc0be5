import {
  alphaBetaOpponent,
  randomOpponent,
  type GameDefinition,
  type GameOptions,
  type ParsedMove,
} from "@games/core";
import { cellRef } from "../squares.js";
import { stateOf } from "../state-game.js";
import { analyse, chooseBestMove } from "./analysis.js";
import { evaluate, isQuiet } from "./evaluate.js";
import { savedCheckersGame, type CheckersGame } from "./game.js";
import { columnOf, nameOf, rowOf } from "./moves.js";
import { viewOf } from "./view.js";

/** Any separator will do, and a jump may be given by its two ends where that leaves no doubt. */
function parse(game: CheckersGame, text: string): ParsedMove {
  if (!/^\d+([\sx,-]+\d+)+$/i.test(text)) return { moves: [text] };
  const squares = text.split(/\D+/).map(Number).join();
  const paths = game.legalMoves().map((move) => ({ move, path: move.split(/\D/) }));
  const whole = paths.find(({ path }) => path.join() === squares);
  const byEnds = paths
    .filter(({ path }) => [path[0], path.at(-1)].join() === squares)
    .map(({ move }) => move);
  if (!whole && byEnds.length > 1) return { reason: `that could be ${byEnds.join(" or ")}` };
  const captures = paths[0]?.move.includes("x") ?? false;
  return { moves: [whole?.move ?? byEnds[0] ?? squares.replaceAll(",", captures ? "x" : "-")] };
}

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
      description: "Searches over a million positions for a move.",
    },
  },
  notation: {
    help: () => "type the squares' numbers, such as 11-15 or 22x15x8",
    parse,
    format: (_game, move) => move,
  },
  view: (game) => viewOf(stateOf(game)),
  gestures: (game) =>
    (game.gameOver() ? [] : stateOf(game).options).map((move) => ({
      move: nameOf(move),
      path: move.path.map((square) => cellRef(rowOf(square), columnOf(square))),
    })),
  openingMoves: 4,
};
