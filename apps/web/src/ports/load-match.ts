import { Match, type GameRecord } from "@games/core";
import { quote } from "@games/core/text";
import { GAMES } from "./site-games.js";

/** Fetches a record's game, if the page does not have it yet, and replays the moves. */
export async function loadMatch(record: GameRecord): Promise<Match> {
  if (!GAMES.ids.includes(record.game)) {
    throw new Error(
      `this site does not have the game ${quote(record.game)}; to add it, name its file after games web`,
    );
  }
  const definition = await GAMES.load(record.game);
  return Match.resume(definition, record);
}
