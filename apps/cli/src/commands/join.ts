import { Match, parseRecord } from "@games/core";
import { checkName, Guest, loadBuiltInGame, readLink } from "@games/table";
import { withPrompter } from "../io/prompter.js";
import { time } from "../io/time.js";
import { runFullScreen } from "../menu/run.js";
import { dialOf } from "../net/dial.js";
import { playApartByLines } from "../play/apart-lines.js";
import { hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";

export interface JoinFlags extends DisplayFlags {
  readonly name?: string;
}

function playOnFullScreen(guest: Guest, flags: DisplayFlags): Promise<void> {
  return runFullScreen(flags, ({ rooms }) => {
    rooms.openRoom({
      table: guest,
      async review() {
        // Only a built-in game is loaded on a host's word.
        const record = parseRecord(guest.saved ?? "");
        const definition = await loadBuiltInGame(record.game);
        rooms.openReview(definition.id, Match.resume(definition, record));
      },
      leave() {
        guest.close();
        return Promise.resolve();
      },
    });
  });
}

export async function join(link: string, flags: JoinFlags): Promise<void> {
  const guest = await Guest.join(dialOf(readLink(link)), time, checkName(flags.name ?? ""));
  if (hasFullScreen(flags)) return playOnFullScreen(guest, flags);
  try {
    await withPrompter((prompter) => playApartByLines(guest, prompter));
  } finally {
    guest.close();
  }
}
