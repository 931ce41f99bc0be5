/**
 * `pnpm fit:othello` writes the weights of Othello's evaluation, which it learns from nothing.
 *
 * In each round the engine plays itself with the last round's weights, and new ones are fitted to
 * the leads that followed each position. It is seeded, so it always writes the same file.
 */
import { createRandom } from "@games/core";
import type { Discs } from "../../../packages/grid/src/othello/discs.js";
import {
  after,
  DISC,
  emptiesOf,
  Engine,
  movesOf,
  type SolvedMove,
} from "../../../packages/grid/src/othello/engine.js";
import { weightNumbers } from "../../../packages/grid/src/othello/patterns.js";
import { OthelloPosition } from "../../../packages/grid/src/othello/position.js";
import { writeWeights } from "./weights-file.js";

const ROUNDS = [
  { games: 2000, depth: 1 },
  { games: 4000, depth: 1 },
  { games: 8000, depth: 2 },
  { games: 12_000, depth: 3 },
  { games: 24_000, depth: 3 },
];
/**
 * One round has too few games for so many weights, so each fit uses this many of the latest rounds.
 */
const ROUNDS_FITTED = 2;
const SOLVED_EMPTIES = 11;
const LEAST_EMPTIES = 6;
const MOST_RANDOM_OPENING = 14;
/**
 * The chance that a later move is random too. Without it, the engine never sees what a bad move
 * costs.
 */
const EXPLORATION = 0.06;
/**
 * The share of a position's target that comes from the next position's. The rest is its own search.
 */
const LOOK_AHEAD = 0.8;
const EPOCHS = 8;
const LEARNING_RATE = 0.004;
/** Pulls the weight of a rare feature towards 0. */
const DECAY = 0.02;

interface Example {
  /** The numbers of its weights. */
  readonly weights: Uint16Array;
  readonly earliness: number;
  /** The mover's final lead, in discs. */
  readonly target: number;
}

const NUMBERS = weightNumbers();
const WEIGHT_COUNT = new Set(NUMBERS).size;
const random = createRandom("othello");

/** The best move and its lead in discs: exact near the end, and otherwise a guess. */
function judge(engine: Engine, discs: Discs, maxDepth: number): SolvedMove {
  const solved = emptiesOf(discs) <= SOLVED_EMPTIES ? engine.solve(discs) : undefined;
  if (solved) return solved[0];
  const [{ move, score }] = engine.search(discs, random.shuffle(movesOf(discs)), { maxDepth });
  return { move, lead: score / DISC };
}

function playGame(engine: Engine, depth: number): Example[] {
  const steps: { discs: Discs; lead: number; wasRandom: boolean }[] = [];
  const opening = random.int(MOST_RANDOM_OPENING) + 2;
  let { discs } = new OthelloPosition();
  while (movesOf(discs).length > 0 && emptiesOf(discs) >= LEAST_EMPTIES) {
    const { move, lead } = judge(engine, discs, depth);
    const wasRandom = steps.length < opening || random.float() < EXPLORATION;
    steps.push({ discs, lead, wasRandom });
    discs = after(discs, wasRandom ? random.pick(movesOf(discs)) : move);
  }

  let next: number | undefined;
  return steps.reverse().map(({ discs: position, lead, wasRandom }) => {
    // What followed a random move says nothing of the position before it.
    const target =
      next === undefined || wasRandom ? lead : (1 - LOOK_AHEAD) * lead - LOOK_AHEAD * next;
    next = target;
    const { features, earliness } = engine.describe(position);
    return {
      weights: Uint16Array.from(features.map((feature) => NUMBERS[feature] as number)),
      earliness,
      target,
    };
  });
}

/**
 * Least squares by gradient descent, on from the weights as they are. Returns the typical error.
 */
function fit(weights: Float32Array, examples: readonly Example[]): number {
  let squares = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = LEARNING_RATE * (1 - epoch / EPOCHS);
    squares = 0;
    for (const { weights: used, earliness, target } of random.shuffle(examples)) {
      let error = target;
      for (const number of used) {
        error -=
          earliness * (weights[2 * number] as number) +
          (1 - earliness) * (weights[2 * number + 1] as number);
      }
      squares += error * error;
      for (const number of used) {
        const early = weights[2 * number] as number;
        const late = weights[2 * number + 1] as number;
        weights[2 * number] = early + rate * (earliness * error - DECAY * early);
        weights[2 * number + 1] = late + rate * ((1 - earliness) * error - DECAY * late);
      }
    }
  }
  return Math.sqrt(squares / examples.length);
}

const weights = new Float32Array(2 * WEIGHT_COUNT);
const rounded = (): Int8Array<ArrayBuffer> =>
  Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(DISC * weight))));
const rounds: Example[][] = [];
for (const { games, depth } of ROUNDS) {
  const engine = new Engine(rounded());
  rounds.push(Array.from({ length: games }, () => playGame(engine, depth)).flat());
  const examples = rounds.slice(-ROUNDS_FITTED).flat();
  const error = fit(weights, examples).toFixed(2);
  const minutes = (process.cpuUsage().user / 60e6).toFixed(1);
  console.log(`${examples.length} positions, off by ${error} discs; ${minutes} CPU minutes so far`);
}

writeWeights(
  "othello",
  "a signed byte for the early and for the late weight of each feature",
  rounded().buffer,
);
