/** Describes a saved game for a list, and tells whether two records are of the same game. */
import { Match, type AnyDefinition, type GameRecord, type Outcome } from "@games/core";
import { labelOf } from "../playing/names.js";
import { onlyHuman } from "../playing/players.js";
import { roundsOf } from "../presenting/move-list.js";

function describeOutcome(record: GameRecord, { winner }: Outcome): string {
  if (winner === 0) return "a draw";
  return `${winner === onlyHuman(record) ? "You" : labelOf(record, winner)} won`;
}

function describeMatch(match: Match): string {
  const { definition, game, outcome } = match;
  if (outcome) return describeOutcome(match.record, outcome);
  const open = match.log().filter(({ isSecret }) => !isSecret);
  const [next = ""] = definition.secrets ? game.legalMoves() : [];
  const isSettingUp = open.length === 0 && definition.secrets?.disguise(game, next) !== undefined;
  if (isSettingUp) return "setting up";
  const movers = [...open.map(({ seat }) => seat), game.currentPlayer()];
  return `move ${roundsOf(movers, match.view().firstPly).at(-1) ?? 1}`;
}

/**
 * "You won", "a draw", "move 7" or "damaged". Only the rules can number the moves, so without the
 * game's definition an unfinished game is just "unfinished".
 */
export function describeSavedGame(record: GameRecord, definition?: AnyDefinition): string {
  if (record.ending) return describeOutcome(record, record.ending);
  if (!definition) return "unfinished";
  try {
    return describeMatch(Match.resume(definition, record));
  } catch {
    return "damaged";
  }
}

const identityOf = ({ game, options, players, seed, names, started }: GameRecord): string =>
  // Every game from another program's file has seed 0, so the names and the date are compared too.
  JSON.stringify([game, options, players, seed, seed === 0 && [names, started]]);

/** Whether `later` is the game `earlier`, as it was or after more has happened in it. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  if (identityOf(later) !== identityOf(earlier)) return false;
  // Many imported games start with the same moves. With no seed, names or date to compare, two
  // records are the same game only if all their moves are the same.
  const isAnonymous = later.seed === 0 && !later.names && later.started === undefined;
  if (isAnonymous && later.moves.length !== earlier.moves.length) return false;
  if (earlier.moves.some((move, ply) => move !== later.moves[ply])) return false;
  return !earlier.ending || JSON.stringify(earlier.ending) === JSON.stringify(later.ending);
}

/**
 * A key that is equal for two records with the same game, options and moves. The players and the
 * file do not matter.
 */
export const movesKey = ({ game, options, moves }: GameRecord): string =>
  JSON.stringify([game, options, moves]);
