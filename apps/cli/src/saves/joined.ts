/** A guest keeps each game that it has finished, to look back on. */
import { Match, parseRecord } from "@games/core";
import { loadBuiltInGame, type Guest } from "@games/table";
import { SaveFile } from "./save-file.js";

/** The host's record is not trusted, so it is replayed, and only as a built-in game. */
export async function finishedMatchOf({ saved = "" }: Guest): Promise<Match> {
  const record = parseRecord(saved);
  return Match.resume(await loadBuiltInGame(record.game), record);
}

export function saveFinishedGames(guest: Guest): void {
  let kept: { seed: number; file: SaveFile } | undefined;
  let lastSaved: string | undefined;
  async function save(): Promise<void> {
    if (guest.saved === undefined || guest.saved === lastSaved) return;
    lastSaved = guest.saved;
    const { record } = await finishedMatchOf(guest);
    // A game ends again after an undo, and a rematch has a new seed.
    if (kept?.seed !== record.seed) kept = { seed: record.seed, file: new SaveFile() };
    kept.file.write(record);
  }
  // A game that cannot be kept, such as a module's, can still be played.
  const tryToSave = (): void => void save().catch(() => undefined);
  guest.subscribe(tryToSave);
  tryToSave();
}
