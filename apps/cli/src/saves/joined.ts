/** A guest keeps each game that it has finished, to look back on. */
import { rmSync } from "node:fs";
import path from "node:path";
import { Match, parseRecord, stringifyRecord, type GameRecord } from "@games/core";
import { loadBuiltInGame, type Guest } from "@games/table";
import { savesFolder } from "./folders.js";
import { shortHash } from "./save-file.js";
import { writeAtomically } from "./write.js";

/** The host's record is not trusted, so it is replayed, and only as a built-in game. */
export async function matchOfSent(saved = ""): Promise<Match> {
  const record = parseRecord(saved);
  return Match.resume(await loadBuiltInGame(record.game), record);
}

/**
 * A game has one file, however often its link is joined, and also if it ends again after an undo.
 */
function fileOf({ game, seed }: GameRecord, link: string): string {
  return path.join(savesFolder("finished"), `${game}-joined-${shortHash(`${link} ${seed}`)}.json`);
}

async function save(saved: string, link: string): Promise<void> {
  const { record, outcome } = await matchOfSent(saved);
  if (outcome) writeAtomically(fileOf(record, link), stringifyRecord(record));
}

async function forget(saved: string, link: string): Promise<void> {
  const { record } = await matchOfSent(saved);
  rmSync(fileOf(record, link), { force: true });
}

export function saveFinishedGames(guest: Guest, link: string): void {
  let kept: readonly string[] = [];
  function saveNewOnes(): void {
    const { finishedGames, takenBack } = guest;
    for (const saved of finishedGames.filter((each) => !kept.includes(each))) {
      // A game that cannot be kept, such as a module's, can still be played.
      save(saved, link).catch(() => undefined);
    }
    if (takenBack !== undefined) forget(takenBack, link).catch(() => undefined);
    kept = finishedGames;
  }
  guest.subscribe(saveNewOnes);
  saveNewOnes();
}
