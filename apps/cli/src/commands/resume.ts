import { playGame, type TableFlags } from "../play/play-game.js";
import { prepareSaved, type PlayerFlags } from "../play/prepare.js";
import { openNamedOrLast } from "../saves/open.js";

export interface ResumeFlags extends TableFlags, PlayerFlags {
  readonly game?: string;
}

export async function resume(file: string | undefined, flags: ResumeFlags): Promise<void> {
  const opened = await openNamedOrLast(file, flags.game, "unfinished");
  await playGame(prepareSaved(opened, flags), flags);
}
