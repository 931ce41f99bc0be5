import { describeResult, drawView } from "@games/core";
import { Playback } from "@games/table";
import { wordOf } from "@games/table/internal";
import { say, write } from "../io/output.js";
import { withPrompter, type Prompter } from "../io/prompter.js";
import { openNamedOrLast, type FileFlags } from "../saves/open.js";
import { loadSettings } from "../saves/settings.js";
import { ReplayScreen } from "../screen/replay-screen.js";
import { capabilitiesOf, hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";
import { runScreens } from "../terminal/terminal.js";

/** Without a person to wait for, it prints every position. */
async function stepByLines(playback: Playback, prompter: Prompter): Promise<void> {
  while (true) {
    write(`\n${playback.caption}\n${drawView(playback.view, process.stdout.columns)}`);
    const line = prompter.interactive
      ? await prompter.ask("Enter for the next move, back, a move's number, or quit: ")
      : "";
    const typed = line?.trim().toLowerCase() ?? "quit";
    if (wordOf(typed) === "quit" || (typed === "" && playback.isAtEnd)) break;
    if (/^\d+$/.test(typed)) playback.goTo(Number(typed));
    else if (typed === "back") playback.goTo(playback.ply - 1);
    else playback.goTo(playback.ply + 1);
  }
  if (playback.outcome) say(describeResult(playback.outcome));
}

export async function replay(
  file: string | undefined,
  flags: DisplayFlags & FileFlags,
): Promise<void> {
  const { match } = await openNamedOrLast(file, flags);
  const playback = new Playback(match);
  if (!hasFullScreen(flags)) return withPrompter((prompter) => stepByLines(playback, prompter));
  const capabilities = capabilitiesOf(flags, loadSettings());
  await runScreens(
    () => capabilities,
    (screens) => {
      screens.open(new ReplayScreen(playback, screens));
    },
  );
}
