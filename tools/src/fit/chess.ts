/**
 * `pnpm fit:chess` writes the weights of chess's evaluation. It starts from the pieces' usual
 * values.
 */
import { createRandom } from "@games/core";
import { setUpBoard, type BoardExports } from "../../../packages/grid/src/chess/encoding.js";
import { Engine } from "../../../packages/grid/src/chess/engine.js";
import { learn, startFittingKernel, type FittingExports, type PlayedGame } from "./learn.js";
import { writeWeights } from "./weights-file.js";

/** The exports of `kernel/chess/fitting.ts`. */
interface ChessFitting extends FittingExports, BoardExports {
  evaluate(): number;
  isInCheck(colour: number): number;
  isQuiet(move: number): number;
}

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/** By type, from the kernel's unused 0 to the king. */
const MATERIAL = [0, 100, 320, 330, 520, 1000, 0];
const RANDOM_PLIES = 8;
const LONGEST_GAME = 240;
/** A game is cut short when the search has seen one of these for so many plies running. */
const SETTLED_PLIES = 6;
const WINNING_LEAD = 1100;

const random = createRandom("chess");
const kernel = startFittingKernel("chess") as ChessFitting;
const forWhite = (score: number, ply: number): number => (ply % 2 === 0 ? score : -score);

function isSettled(scores: readonly number[]): boolean {
  const last = scores.slice(-SETTLED_PLIES);
  const isWon = last.every((score) => Math.abs(score) >= WINNING_LEAD);
  return last.length === SETTLED_PLIES && (isWon || last.every((score) => score === 0));
}

function* evaluations(moves: readonly number[]): Iterable<number | undefined> {
  setUpBoard(kernel, START);
  for (const [ply, move] of moves.entries()) {
    if (ply >= RANDOM_PLIES) {
      const isQuiet = kernel.isQuiet(move) && !kernel.isInCheck(ply % 2);
      yield isQuiet ? forWhite(kernel.evaluate(), ply) : undefined;
    }
    kernel.playMove(move);
  }
}

function playGame(engine: Engine, maxNodes: number): PlayedGame {
  const moves: number[] = [];
  const scores: number[] = [];
  engine.setUp(START);
  while (moves.length < LONGEST_GAME && !isSettled(scores)) {
    const codes = engine.legalCodes();
    if (codes.size === 0) break;
    const [best] = moves.length < RANDOM_PLIES ? [] : engine.search({ maxNodes, random });
    if (best) scores.push(forWhite(best.score, moves.length));
    const move = best?.move ?? random.pick([...codes.keys()]);
    moves.push(codes.get(move) as number);
    engine.play(move);
  }
  return { scores, evaluations: () => evaluations(moves) };
}

learn(
  {
    kernel,
    random,
    rounds: [
      { games: 600, nodes: 500 },
      { games: 1000, nodes: 500 },
      { games: 1500, nodes: 500 },
      { games: 4000, nodes: 750 },
      { games: 5000, nodes: 1000 },
      { games: 5000, nodes: 1000 },
    ],
    start: MATERIAL.flatMap((value) => [value, value]),
    scale: 200,
    lookAhead: 0.93,
    step: 1.5,
    regularisation: 0.4,
    playRound(weights, { games, nodes }) {
      const engine = new Engine(weights);
      return Array.from({ length: games }, () => playGame(engine, nodes));
    },
  },
  ({ buffer }) => {
    writeWeights("chess", "two bytes for the early and for the late weight of each term", buffer);
  },
);
