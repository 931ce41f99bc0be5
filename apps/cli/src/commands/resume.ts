import { playGame, type TableFlags } from "../menu/run.js";
import { prepareSaved, type PlayerFlags } from "../play/prepare.js";
import { openNamedOrLast, type FileFlags } from "../saves/open.js";

export type ResumeFlags = TableFlags & PlayerFlags & FileFlags;

export async function resume(file: string | undefined, flags: ResumeFlags): Promise<void> {
  const opened = await openNamedOrLast(file, flags, "unfinished");
  await playGame(prepareSaved(opened, flags), flags);
}
