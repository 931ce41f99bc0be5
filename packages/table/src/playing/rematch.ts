/** Going from one game at a table to the next: the new match, and the score so far. */
import {
  Match,
  type AnyDefinition,
  type ChosenOptions,
  type GameRecord,
  type Outcome,
} from "@games/core";
import { swapped } from "./seats.js";
import type { Tally } from "./snapshot.js";

/** The same game again with the seats swapped. Without `choices`, it keeps the record's options. */
export function rematchOf(
  definition: AnyDefinition,
  record: GameRecord,
  seed: number,
  choices: ChosenOptions | undefined,
): Match {
  const start = {
    seed,
    players: swapped(record.players),
    ...(record.names && { names: swapped(record.names) }),
  };
  if (choices) return Match.start(definition, { ...start, choices });
  const { format, game, options } = record;
  return Match.resume(definition, { format, game, options, ...start, assisted: false, moves: [] });
}

/** Adds a game's result to the tally. An unfinished game adds nothing. */
export function tallyWith([draws, first, second]: Tally, outcome: Outcome | undefined): Tally {
  if (!outcome) return [draws, first, second];
  if (outcome.winner === 0) return [draws + 1, first, second];
  if (outcome.winner === 1) return [draws, first + 1, second];
  return [draws, first, second + 1];
}

/** The tally once the players have changed seats, since their wins go with them. */
export function swappedTally([draws, first, second]: Tally): Tally {
  return [draws, second, first];
}
