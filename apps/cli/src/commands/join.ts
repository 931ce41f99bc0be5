import { Guest } from "@games/table";
import { checkName, readLink } from "@games/table/internal";
import { withPrompter } from "../io/prompter.js";
import { time } from "../io/time.js";
import { runFullScreen } from "../menu/run.js";
import { dialOf } from "../net/dial.js";
import { playRemoteByLines } from "../play/remote-lines.js";
import { matchOfSent, saveFinishedGames } from "../saves/joined.js";
import { loadSettings, saveSettings } from "../saves/settings.js";
import { hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";

export interface JoinFlags extends DisplayFlags {
  readonly name?: string;
}

function playOnFullScreen(guest: Guest, flags: DisplayFlags): Promise<void> {
  return runFullScreen(flags, ({ launcher }) => {
    launcher.openSession({
      table: guest,
      async review() {
        const match = await matchOfSent(guest.saved);
        launcher.openReview(match.definition.id, match);
      },
      leave() {
        guest.close();
        return Promise.resolve();
      },
    });
  });
}

/** The name in the settings. A person who has none there is asked, and it is kept. */
async function ownName(): Promise<string> {
  const settings = loadSettings();
  if (settings.name !== "" || !process.stdin.isTTY || !process.stdout.isTTY) return settings.name;
  const typed = await withPrompter((prompter) =>
    prompter.ask("What should your friend see as your name? Enter for none: "),
  );
  const name = checkName(typed ?? "");
  if (name !== "") saveSettings({ ...settings, name });
  return name;
}

export async function join(link: string, flags: JoinFlags): Promise<void> {
  const address = readLink(link);
  const name = checkName(flags.name ?? (await ownName()));
  const guest = await Guest.join(dialOf(address), time, name);
  saveFinishedGames(guest, address.protocols.join());
  if (hasFullScreen(flags)) return playOnFullScreen(guest, flags);
  try {
    await withPrompter((prompter) => playRemoteByLines(guest, prompter));
  } finally {
    guest.close();
  }
}
