/** Files that the user gives or takes. */
import type { GameRecord } from "@games/core";
import { reasonOf } from "@games/core/text";
import { checkPlayer, decodeGameFile, HUMAN, importGame, programOf } from "@games/table";
import { loadMatch } from "./load-match.js";

const LARGEST_MIB = 32;
const MIB = 2 ** 20;

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export interface OpenedFile {
  readonly record: GameRecord;
  /** How many games the file has. */
  readonly count: number;
  /** Says that the file was read in a code page, which may be the wrong one. */
  readonly note: string | undefined;
  /** Whether it is one to look at, and not to go on with. */
  readonly isToReview: boolean;
}

/** A page runs no program, so a bot's or an engine's seat goes to a person. */
export async function openGameFile(file: File, index: number): Promise<OpenedFile> {
  try {
    if (file.size > LARGEST_MIB * MIB) throw new Error(`it is larger than ${LARGEST_MIB} MiB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { text, note } = decodeGameFile(bytes);
    const { record, count, format } = await importGame(text, { fileName: file.name, index });
    const { definition, outcome } = await loadMatch(record);
    const hasProgram = record.players.some(programOf);
    const playerHere = (player: string): string =>
      programOf(player) ? HUMAN : checkPlayer(definition, player);
    const players = [playerHere(record.players[0]), playerHere(record.players[1])] as const;
    const endingByRules = outcome && { ...outcome, after: record.moves.length };
    const ending = record.ending ?? endingByRules;
    return {
      record: { ...record, players, ending, assisted: record.assisted || hasProgram },
      count,
      note,
      isToReview: outcome !== undefined || format !== undefined,
    };
  } catch (error) {
    throw new Error(`${file.name}: ${reasonOf(error)}`, { cause: error });
  }
}
