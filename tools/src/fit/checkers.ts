/**
 * `pnpm fit:checkers` writes the weights of checkers' evaluation. It starts from material alone.
 */
import { createRandom } from "@games/core";
import { boardOf, Engine, type Board } from "../../../packages/grid/src/checkers/engine.js";
import { nameOf, type Move } from "../../../packages/grid/src/checkers/moves.js";
import { CheckersPosition } from "../../../packages/grid/src/checkers/position.js";
import { learn, startFittingKernel, type FittingExports, type PlayedGame } from "./learn.js";
import { writeWeights } from "./weights-file.js";

/** The exports of `kernel/checkers/fitting.ts`. */
interface CheckersFitting extends FittingExports {
  evaluate(...board: Board): number;
  canCapture(...board: Board): number;
}

const START = new CheckersPosition({ black: 0xfff, white: 0xfff << 20, kings: 0 }, "black");
const FEWEST_RANDOM_PLIES = 4;
const MOST_RANDOM_PLIES = 16;
/** A game is cut short at this lead, or when only kings have moved for so many plies. */
const WINNING_LEAD = 280;
const MOST_QUIET_PLIES = 12;
const WORDS_A_BOARD = 4;

const random = createRandom("checkers");
const kernel = startFittingKernel("checkers") as CheckersFitting;
const forBlack = (score: number, side: number): number => (side === 0 ? score : -score);

function* evaluations(words: BigUint64Array): Iterable<number | undefined> {
  for (let at = 0; at < words.length; at += WORDS_A_BOARD) {
    const [mine = 0n, theirs = 0n, kings = 0n, sideWord] = words.subarray(at, at + WORDS_A_BOARD);
    const side = Number(sideWord);
    const isTense =
      kernel.canCapture(mine, theirs, kings, side) ||
      kernel.canCapture(theirs, mine, kings, side ^ 1);
    yield isTense ? undefined : forBlack(kernel.evaluate(mine, theirs, kings, side), side);
  }
}

function randomOpening(): CheckersPosition {
  let position = START;
  const plies = FEWEST_RANDOM_PLIES + random.int(MOST_RANDOM_PLIES - FEWEST_RANDOM_PLIES + 1);
  for (let ply = 0; ply < plies && !position.over; ply++) {
    position = position.after(random.pick(position.moves)) as CheckersPosition;
  }
  return position;
}

function playGame(engine: Engine, nodes: number): PlayedGame {
  const boards: Board[] = [];
  const scores: number[] = [];
  let position = randomOpening();
  while (!position.over && position.quietPlies < MOST_QUIET_PLIES) {
    const moves = random.shuffle(position.options);
    let [move] = moves;
    // A forced move teaches nothing that the next position does not.
    if (moves.length > 1) {
      const [best] = engine.search(position, moves, { maxNodes: nodes, avoidsRepeating: true });
      const board = boardOf(position);
      boards.push(board);
      scores.push(forBlack(best.score, board[3]));
      if (Math.abs(best.score) >= WINNING_LEAD) break;
      move = best.move;
    }
    position = position.after(nameOf(move as Move)) as CheckersPosition;
  }
  const words = BigUint64Array.from(boards.flat(), BigInt);
  return { scores, evaluations: () => evaluations(words) };
}

const toByte = (weight: number): number => Math.max(-127, Math.min(127, weight));

learn(
  {
    kernel,
    random,
    rounds: [
      { games: 4000, nodes: 500 },
      { games: 8000, nodes: 500 },
      { games: 16_000, nodes: 500 },
      { games: 30_000, nodes: 1000 },
      { games: 30_000, nodes: 1000 },
      { games: 30_000, nodes: 1000 },
    ],
    start: [],
    scale: 60,
    lookAhead: 0.85,
    step: 0.4,
    regularisation: 0.15,
    playRound(weights, { games, nodes }) {
      const engine = new Engine(weights);
      return Array.from({ length: games }, () => playGame(engine, nodes));
    },
  },
  (weights) => {
    const { buffer } = Int8Array.from(weights, toByte);
    writeWeights(
      "checkers",
      "a signed byte for the early and for the late weight of each term",
      buffer,
    );
  },
);
