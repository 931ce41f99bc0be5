import { playGame, type TableFlags } from "../menu/run.js";
import { prepareSaved, type PlayerFlags } from "../play/prepare.js";
import { checkUciOptions } from "../programs/flags.js";
import { openNamedOrLast, type FileFlags } from "../saves/open.js";

export type ResumeFlags = TableFlags & PlayerFlags & FileFlags;

export async function resume(file: string | undefined, flags: ResumeFlags): Promise<void> {
  const opened = await openNamedOrLast(file, flags, "unfinished");
  const game = prepareSaved(opened, flags);
  checkUciOptions(flags, game.match.record.players, "--p1 or --p2");
  await playGame(game, flags);
}
