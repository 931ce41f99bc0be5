import { Match, type GameRecord } from "@games/core";
import { loadBuiltInGame } from "@games/table";

/** Fetches a record's game, if the page does not have it yet, and replays the moves. */
export async function loadMatch(record: GameRecord): Promise<Match> {
  const definition = await loadBuiltInGame(record.game);
  return Match.resume(definition, record);
}
