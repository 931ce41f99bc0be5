/** Games between computer players: who meets whom, from which opening, and what the scores mean. */
import {
  createRandom,
  itemAt,
  Match,
  otherSeat,
  type AnyDefinition,
  type GameRecord,
} from "@games/core";
import type { Player, Ports } from "../playing/ports.js";
import { swapped, type Pair } from "../playing/seats.js";
import { Table } from "../playing/table.js";
import type { GameSetUp } from "../presenting/form.js";

/** A series of games between two contestants, as plain data. */
export interface Series extends GameSetUp {
  /** The seed and a game's index decide that game, whichever thread or machine plays it. */
  readonly seed: number;
  /** How many random moves start each game. */
  readonly openingMoves: number;
}

/** One game of a series. Contestants are numbered as in the series, and not by their seats. */
export interface SeriesGame {
  /** The contestant who won, or 0 for a draw. */
  readonly winner: 0 | 1 | 2;
  /** The game as it was played, in which the contestants may have swapped seats. */
  readonly record: GameRecord;
}

/** Two of a contest's players. */
export interface PlayerPair {
  /** Their labels. */
  readonly players: Pair<string>;
  /** Their places in the list of players. The labels are not enough, since two may be the same. */
  readonly indexes: Pair<number>;
}

/** A share of the points, with a draw as half, and its 95% interval. */
export interface Score {
  /** From 0, for every game lost, to 1. */
  readonly score: number;
  /** The range in which the player's true score lies, with 95% confidence. */
  readonly interval: Pair<number>;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z_95 = 1.96;
const SEED_RANGE = 2 ** 40;

/** Plays one game of a series to its end. A program that fails forfeits it. */
export async function playSeriesGame(
  definition: AnyDefinition,
  series: Series,
  index: number,
  ports: Ports,
  programs: Pair<Player | undefined>,
): Promise<SeriesGame> {
  const { seed, players, choices, openingMoves } = series;
  const isSwapped = index % 2 === 1;
  const match = Match.start(definition, {
    seed: createRandom(seed, index).int(SEED_RANGE),
    players: isSwapped ? swapped(players) : players,
    choices,
  });
  const table = new Table(match, ports, {
    clock: series.clock,
    programs: isSwapped ? swapped(programs) : programs,
    forfeits: true,
  });
  // Each pair of games has one opening, which is played from both sides.
  const pairIndex = Math.floor(index / 2);
  const opening = createRandom(seed, "opening", pairIndex);
  for (let ply = 0; ply < openingMoves && match.mover; ply++) {
    table.act(match.mover, { type: "move", move: opening.pick(match.game.legalMoves()) });
  }
  const { winner } = await table.playOut();
  const { record } = table;
  if (winner === 0 || !isSwapped) return { winner, record };
  return { winner: otherSeat(winner), record };
}

/** Every two of the players, once. */
export function allPairs(players: readonly string[]): PlayerPair[] {
  const pairs: PlayerPair[] = [];
  for (let first = 0; first < players.length; first++) {
    for (let second = first + 1; second < players.length; second++) {
      pairs.push({
        players: [itemAt(players, first), itemAt(players, second)],
        indexes: [first, second],
      });
    }
  }
  return pairs;
}

/**
 * Turns points from some games into a score, with Wilson's interval. Draws make the true variance
 * lower, so with draws the interval is a little wider than it needs to be.
 */
export function scoreOf(points: number, games: number): Score {
  const score = points / games;
  const spread = Z_95 ** 2 / games;
  const centre = (score + spread / 2) / (1 + spread);
  const variance = (score * (1 - score)) / games + spread / (4 * games);
  const margin = (Z_95 * Math.sqrt(variance)) / (1 + spread);
  return { score, interval: [Math.max(0, centre - margin), Math.min(1, centre + margin)] };
}
