/** Files that the user gives or takes. */
import type { GameRecord } from "@games/core";
import { checkFileSize, checkPlayer, HUMAN, openGameFile, programOf } from "@games/table/internal";
import { GAMES } from "./site-games.js";

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, file.name);
  return new Uint8Array(await file.arrayBuffer());
}

export interface OpenedFile {
  readonly record: GameRecord;
  /** What the player should read before the game is shown, a sentence each. */
  readonly notes: readonly string[];
  /** Whether it is one to look at, and not to go on with. */
  readonly isToReview: boolean;
}

/** A page runs no program, so a bot's or an engine's seat goes to a person. */
export async function openInPage(
  bytes: Uint8Array,
  fileName: string,
  index: number,
): Promise<OpenedFile> {
  const { match, notes, codePageNote, isForeign } = await openGameFile(bytes, {
    fileName,
    index,
    catalog: GAMES,
  });
  const { definition, record, outcome } = match;
  const hasProgram = record.players.some(programOf);
  const playerHere = (player: string): string =>
    programOf(player) ? HUMAN : checkPlayer(definition, player);
  const players = [playerHere(record.players[0]), playerHere(record.players[1])] as const;
  const endingByRules = outcome && { ...outcome, after: record.moves.length };
  const ending = record.ending ?? endingByRules;
  const sentences = notes.map((note) => `${fileName}: ${note}.`);
  if (codePageNote !== undefined) {
    const advice = "If a name looks wrong, save the file as UTF-8 and open it again.";
    sentences.unshift(`${fileName}: ${codePageNote}. ${advice}`);
  }
  return {
    record: { ...record, players, ending, assisted: record.assisted || hasProgram },
    notes: sentences,
    isToReview: outcome !== undefined || isForeign,
  };
}
