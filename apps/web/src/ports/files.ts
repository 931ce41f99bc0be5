/** Files that the user gives or takes. */
import { Match, type GameRecord } from "@games/core";
import { decodeText, guessText, reasonOf } from "@games/core/text";
import { checkPlayer, HUMAN, importGame, loadBuiltInGame, programOf } from "@games/table";

const LARGEST_MIB = 32;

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
  /** Whether it is one to look at, and not to go on with. */
  readonly isToReview: boolean;
}

/** A page runs no program, so a bot's or an engine's seat goes to a person. */
export async function openGameFile(file: File, index: number): Promise<OpenedFile> {
  try {
    if (file.size > LARGEST_MIB * 2 ** 20) throw new Error(`it is larger than ${LARGEST_MIB} MiB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decodeText(bytes) ?? guessText(bytes);
    const { record, count, format } = await importGame(text, { fileName: file.name, index });
    const definition = await loadBuiltInGame(record.game);
    const { outcome } = Match.resume(definition, record);
    const hasProgram = record.players.some(programOf);
    const seat = (player: string): string =>
      programOf(player) ? HUMAN : checkPlayer(definition, player);
    const players = [seat(record.players[0]), seat(record.players[1])] as const;
    const ending = record.ending ?? (outcome && { ...outcome, after: record.moves.length });
    return {
      record: { ...record, players, ending, assisted: record.assisted || hasProgram },
      count,
      isToReview: outcome !== undefined || format !== undefined,
    };
  } catch (error) {
    throw new Error(`${file.name}: ${reasonOf(error)}`, { cause: error });
  }
}
