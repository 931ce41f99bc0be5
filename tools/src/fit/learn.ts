/**
 * Learns the weights of a kernel's evaluation from its own games. In each round, the engine plays
 * itself with the current weights. The weights are then changed so that each position's evaluation
 * better predicts how its game went on.
 */
import { execFileSync } from "node:child_process";
import path from "node:path";
import type { Random } from "@games/core";
import { setWeights, type WeightExports } from "../../../packages/grid/src/search/weights.js";
import { ROOT } from "../paths.js";

/** What every `kernel/GAME/fitting.ts` exports. */
export interface FittingExports extends WeightExports {
  readonly TERM_COUNT: { readonly value: number };
  addError(error: number): void;
  takeGradient(index: number): number;
}

/** All scores are for the side that the kernel calls 0. */
export interface PlayedGame {
  /** What the search made of each position. */
  readonly scores: readonly number[];
  /**
   * Evaluates each position in turn, in the fitting kernel. One that is not quiet gives undefined.
   */
  evaluations(): Iterable<number | undefined>;
}

export interface Round {
  readonly games: number;
  /** For each move. */
  readonly nodes: number;
}

export interface Training {
  readonly kernel: FittingExports;
  readonly random: Random;
  readonly rounds: readonly Round[];
  /** The first weights. The rest start at 0. */
  readonly start: readonly number[];
  /** The score at which the odds of winning are e to 1, which is a chance of about 73%. */
  readonly scale: number;
  /**
   * The share of a position's target that comes from the next position's. The rest is its own
   * search.
   */
  readonly lookAhead: number;
  /** The most by which a batch changes a weight. */
  readonly step: number;
  /** How hard a weight is pulled back to its start, which matters most for a rare term. */
  readonly regularisation: number;
  playRound(weights: Int16Array, round: Round): PlayedGame[];
}

/**
 * One round has too few games for so many weights, so each fit uses this many of the latest rounds.
 */
const ROUNDS_FITTED = 3;
const EPOCHS = 12;
const BATCHES_AN_EPOCH = 150;
// Adam's memory of a weight's gradient, and of its square.
const GRADIENT_MEMORY = 0.9;
const SQUARE_MEMORY = 0.995;

export function startFittingKernel(game: string): FittingExports {
  const base64 = execFileSync(process.execPath, ["kernel/build.js", "--fitting", game], {
    cwd: path.join(ROOT, "packages/grid"),
    encoding: "utf8",
  });
  const module = new WebAssembly.Module(Buffer.from(base64, "base64"));
  return new WebAssembly.Instance(module).exports as unknown as FittingExports;
}

const chanceOf = (score: number, { scale }: Training): number => 1 / (1 + Math.exp(-score / scale));
const rounded = (weights: Float64Array): Int16Array => Int16Array.from(weights.map(Math.round));

/** For each position, a mean of the chances that followed it, the nearest counting the most. */
function targetsOf({ scores }: PlayedGame, training: Training): number[] {
  const chances = scores.map((score) => chanceOf(score, training));
  const targets: number[] = [];
  for (const chance of chances.toReversed()) {
    const later = targets.at(-1) ?? chance;
    targets.push(chance + training.lookAhead * (later - chance));
  }
  return targets.reverse();
}

/** Adds a game's errors to the kernel's gradient, and returns their mean square. */
function addErrors(game: PlayedGame, training: Training): number {
  const targets = targetsOf(game, training).values();
  let squares = 0;
  for (const evaluation of game.evaluations()) {
    const target = targets.next().value as number;
    if (evaluation === undefined) continue;
    const error = target - chanceOf(evaluation, training);
    training.kernel.addError(error);
    squares += error * error;
  }
  return squares / Math.max(1, game.scores.length);
}

/** Logistic regression by Adam, on from the weights as they are. Returns the typical error. */
function fit(weights: Float64Array, games: readonly PlayedGame[], training: Training): number {
  const { kernel, random, start } = training;
  const meanGradients = new Float64Array(weights.length);
  const meanSquares = new Float64Array(weights.length);
  const regularisation = training.regularisation / BATCHES_AN_EPOCH;
  const batchSize = Math.ceil(games.length / BATCHES_AN_EPOCH);
  let batches = 0;

  function descend(step: number): void {
    batches++;
    // The squares start at 0, so at first their mean is too small by this much.
    const filled = 1 - SQUARE_MEMORY ** batches;
    weights.forEach((weight, at) => {
      const gradient = kernel.takeGradient(at) - regularisation * (weight - (start[at] ?? 0));
      const meanGradient = gradient + GRADIENT_MEMORY * ((meanGradients[at] as number) - gradient);
      const meanSquare =
        gradient ** 2 + SQUARE_MEMORY * ((meanSquares[at] as number) - gradient ** 2);
      meanGradients[at] = meanGradient;
      meanSquares[at] = meanSquare;
      if (meanSquare > 0) {
        weights[at] = weight + (step * meanGradient) / Math.sqrt(meanSquare / filled);
      }
    });
  }

  let squares = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = random.shuffle(games);
    squares = 0;
    for (let first = 0; first < games.length; first += batchSize) {
      setWeights(kernel, rounded(weights));
      for (const game of shuffled.slice(first, first + batchSize)) {
        squares += addErrors(game, training);
      }
      const done = (epoch + first / games.length) / EPOCHS;
      descend(training.step * (1 - done));
    }
  }
  return Math.sqrt(squares / games.length);
}

/** Hands the weights to `onRound` after each round. */
export function learn(training: Training, onRound: (weights: Int16Array) => void): void {
  const weights = new Float64Array(2 * training.kernel.TERM_COUNT.value);
  weights.set(training.start);
  const played: PlayedGame[][] = [];
  for (const round of training.rounds) {
    played.push(training.playRound(rounded(weights), round));
    const games = played.slice(-ROUNDS_FITTED).flat();
    const error = fit(weights, games, training).toFixed(4);
    const minutes = (process.cpuUsage().user / 60e6).toFixed(1);
    console.log(`${games.length} games, chances off by ${error}; ${minutes} CPU minutes so far`);
    onRound(rounded(weights));
  }
}
