/** A person's rating in each game, worked out from their games against the computer. */
import { Match, otherSeat, type AnyDefinition, type GameRecord, type Level } from "@games/core";
import { labelOf } from "../playing/names.js";
import { HUMAN, ratedPlayers, ratingOf } from "../playing/players.js";
import { ofSeat } from "../playing/seats.js";
import { countedSeat } from "./statistics.js";

/**
 * Only this many of the latest games count. Older ones say little about how the person plays now.
 */
const GAMES_COUNTED = 50;
/**
 * Before the first game, a player is assumed to be as strong as `medium`. This is the standard
 * deviation of that guess, in Elo points.
 */
const FIRST_DOUBT = 600;
const LOWEST = 100;
const HIGHEST = 3000;
/** On the Elo scale, a player with this many points more is expected to score ten times as much. */
const ELO_SCALE = 400;

/** How strong a person is in one game. */
export interface Rating {
  /** In Elo points, on the scale of the game's levels. */
  readonly points: number;
  /** How many games it was worked out from. */
  readonly games: number;
  /** The label of the computer player that is nearest in strength. */
  readonly suggested: string;
}

interface Result {
  readonly against: number;
  /** 1 for a win, a half for a draw and 0 for a loss. */
  readonly score: number;
}

function strengthOf({ ratings }: AnyDefinition, player: string): number | undefined {
  return ratingOf(player) ?? ratings?.[player as Level];
}

/**
 * Whether the game had the default options. The levels' ratings are true only for those. Also, a
 * person could start from a position that is already won.
 */
function hasUsualRules(definition: AnyDefinition, { seed, options }: GameRecord): boolean {
  const usual = Match.start(definition, { seed }).record.options;
  return JSON.stringify(usual) === JSON.stringify(options);
}

function resultOf(definition: AnyDefinition, record: GameRecord): Result[] {
  const { game, ending, hints, undos, players } = record;
  const seat = countedSeat(record);
  if (game !== definition.id || !ending || !seat || hints || undos) return [];
  const against = strengthOf(definition, ofSeat(players, otherSeat(seat)));
  if (against === undefined || !hasUsualRules(definition, record)) return [];
  return [{ against, score: ending.winner === 0 ? 0.5 : Number(ending.winner === seat) }];
}

/**
 * Finds the rating that makes these results most likely. It is pulled towards `firstGuess`, so that
 * a single win does not give a very high rating.
 */
function likeliest(results: readonly Result[], firstGuess: number): number {
  const isTooLow = (points: number): boolean => {
    let surplus = 0;
    for (const { against, score } of results) {
      surplus += score - 1 / (1 + 10 ** ((against - points) / ELO_SCALE));
    }
    return (surplus * Math.LN10) / ELO_SCALE > (points - firstGuess) / FIRST_DOUBT ** 2;
  };
  let points = LOWEST;
  while (points < HIGHEST && isTooLow(points + 5)) points += 10;
  return points;
}

function nearestOpponent(definition: AnyDefinition, points: number): string {
  const players = [...Object.keys(definition.levels), ...ratedPlayers(definition)];
  const distance = (player: string): number =>
    Math.abs((strengthOf(definition, player) ?? Infinity) - points);
  return players.reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest));
}

/**
 * Works out a person's rating from their finished games without a hint or an undo. `saved` must
 * have the latest game first, and may hold other games too. Undefined if no game counts yet.
 */
export function rate(definition: AnyDefinition, saved: readonly GameRecord[]): Rating | undefined {
  const results: Result[] = [];
  for (const record of saved) {
    if (results.length < GAMES_COUNTED) results.push(...resultOf(definition, record));
  }
  const [latest] = results;
  if (!latest) return undefined;
  const points = likeliest(results, definition.ratings?.medium ?? latest.against);
  return { points, games: results.length, suggested: nearestOpponent(definition, points) };
}

/** The suggested opponent as a screen names it: "Hard" or "Elo 1200". */
export const suggestedLabel = ({ suggested }: Rating): string =>
  labelOf({ players: [HUMAN, suggested] }, 2);

/** "Your rating is 1240, from 7 games. Next, try Elo 1200." */
export function describeRating(rating: Rating): string {
  const games = rating.games === 1 ? "1 game" : `${rating.games} games`;
  return `Your rating is ${rating.points}, from ${games}. Next, try ${suggestedLabel(rating)}.`;
}
