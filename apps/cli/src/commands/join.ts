import { checkName, Guest, readLink } from "@games/table";
import { withPrompter } from "../io/prompter.js";
import { time } from "../io/time.js";
import { runFullScreen } from "../menu/run.js";
import { dialOf } from "../net/dial.js";
import { playRemoteByLines } from "../play/remote-lines.js";
import { finishedMatchOf, saveFinishedGames } from "../saves/joined.js";
import { hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";

export interface JoinFlags extends DisplayFlags {
  readonly name?: string;
}

function playOnFullScreen(guest: Guest, flags: DisplayFlags): Promise<void> {
  return runFullScreen(flags, ({ launcher }) => {
    launcher.openSession({
      table: guest,
      async review() {
        const match = await finishedMatchOf(guest);
        launcher.openReview(match.definition.id, match);
      },
      leave() {
        guest.close();
        return Promise.resolve();
      },
    });
  });
}

export async function join(link: string, flags: JoinFlags): Promise<void> {
  const dial = dialOf(readLink(link));
  const guest = await Guest.join(dial, time, checkName(flags.name ?? ""));
  saveFinishedGames(guest);
  if (hasFullScreen(flags)) return playOnFullScreen(guest, flags);
  try {
    await withPrompter((prompter) => playRemoteByLines(guest, prompter));
  } finally {
    guest.close();
  }
}
