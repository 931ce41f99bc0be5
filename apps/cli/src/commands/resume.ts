import { playGame, playHosted, type TableFlags } from "../menu/run.js";
import { prepareSaved, type PlayerFlags } from "../play/prepare.js";
import { checkUciOptions } from "../programs/flags.js";
import { hostedAs } from "../saves/hosted.js";
import { findNamedOrLast, openSave, type FileFlags } from "../saves/open.js";

export type ResumeFlags = TableFlags & PlayerFlags & FileFlags;

export async function resume(name: string | undefined, flags: ResumeFlags): Promise<void> {
  const file = findNamedOrLast(name, "unfinished");
  const hosted = hostedAs(file);
  if (hosted) {
    if (flags.p1 !== undefined || flags.p2 !== undefined) {
      throw new Error(`${file}: a hosted game keeps its players; leave out --p1 and --p2`);
    }
    const { planResumed } = await import("../play/hosting.js");
    return playHosted(await planResumed(hosted, flags.game), flags);
  }
  const game = prepareSaved(await openSave(file, flags), flags);
  checkUciOptions(flags, game.match.record.players, "--p1 or --p2");
  await playGame(game, flags);
}
