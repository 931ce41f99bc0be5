/** Games between computer players: who meets whom, from which opening, and what the scores mean. */
import { createRandom, Match, type AnyDefinition, type GameRecord } from "@games/core";
import type { GameSetUp } from "./form.js";
import type { Player, Ports } from "./ports.js";
import { swapped, type Pair } from "./seats.js";
import { Table } from "./table.js";

/** A series of games between two contestants, as plain data. */
export interface Series extends GameSetUp {
  /** With a game's index, this alone decides the game, wherever it is played. */
  readonly seed: number;
  /** Random moves that start each game. */
  readonly openingMoves: number;
}

/** One game of a series. Contestants are numbered as in the series, and not by their seats. */
export interface SeriesGame {
  /** 0 for a draw. */
  readonly winner: 0 | 1 | 2;
  readonly record: GameRecord;
}

/** Two of a contest's players. */
export interface PlayerPair {
  readonly players: Pair<string>;
  /** Their places in the list, which may have one label twice. */
  readonly indexes: Pair<number>;
}

/** A share of the points, with a draw as half, and its 95% interval. */
export interface Score {
  readonly score: number;
  readonly interval: Pair<number>;
}

const Z_95 = 1.96;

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
    seed: createRandom(seed, index).int(2 ** 40),
    players: isSwapped ? swapped(players) : players,
    choices,
  });
  const table = new Table(match, ports, {
    clock: series.clock,
    programs: isSwapped ? swapped(programs) : programs,
    forfeits: true,
  });
  // Each pair of games has one opening, which is played from both sides.
  const opening = createRandom(seed, "opening", index >> 1);
  for (let ply = 0; ply < openingMoves && match.mover; ply++) {
    table.act(match.mover, { type: "move", move: opening.pick(match.game.legalMoves()) });
  }
  const { winner } = await table.playOut();
  const { record } = table;
  if (winner === 0 || !isSwapped) return { winner, record };
  return { winner: winner === 1 ? 2 : 1, record };
}

/** Every two of the players, once. */
export function allPairs(players: readonly string[]): PlayerPair[] {
  return players.flatMap((first, index) =>
    players.slice(index + 1).map((second, gap) => ({
      players: [first, second] as const,
      indexes: [index, index + 1 + gap] as const,
    })),
  );
}

/** The interval is Wilson's. Draws lower the true variance, so with them it errs on the wide side. */
export function scoreOf(points: number, games: number): Score {
  const score = points / games;
  const spread = Z_95 ** 2 / games;
  const centre = (score + spread / 2) / (1 + spread);
  const variance = (score * (1 - score)) / games + spread / (4 * games);
  const reach = (Z_95 * Math.sqrt(variance)) / (1 + spread);
  return { score, interval: [Math.max(0, centre - reach), Math.min(1, centre + reach)] };
}
