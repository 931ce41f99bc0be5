/** The full-screen program: the menu at the bottom, and whatever a command opens over it. */
import { describeResult, drawView } from "@games/core";
import { renderUnicodeCompact } from "uqr";
import { say, sayOnStderr, write } from "../io/output.js";
import { withPrompter, type Prompter } from "../io/prompter.js";
import type { HostingPlan } from "../play/hosting.js";
import { playRemoteByLines } from "../play/remote-lines.js";
import { playGameByLines } from "../play/play-game.js";
import type { PreparedGame } from "../play/prepare.js";
import { Launcher } from "../play/launcher.js";
import type { ProgramFlags } from "../programs/flags.js";
import { loadSettings } from "../saves/settings.js";
import { capabilitiesOf, hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";
import { runScreens } from "../terminal/terminal.js";
import type { App } from "./app.js";
import { MainMenu } from "./main-menu.js";

export type TableFlags = DisplayFlags & ProgramFlags;

export async function runFullScreen(
  flags: TableFlags,
  openFirst?: (app: App) => void,
): Promise<void> {
  const settings = loadSettings();
  let launcher: Launcher | undefined;
  await runScreens(
    () => capabilitiesOf(flags, settings),
    (screens) => {
      launcher = new Launcher(screens, flags);
      const app = { screens, launcher, settings };
      screens.open(new MainMenu(app));
      openFirst?.(app);
    },
  );
  // Leaving the full screen erases the board, so a finished game is printed again for the shell.
  const { view, outcome } = launcher?.lastGame ?? {};
  if (!view || !outcome) return;
  write(drawView(view, process.stdout.columns));
  say(describeResult(outcome));
}

/** Plays on the full screen if the terminal allows it, and otherwise line by line. */
export function playGame(game: PreparedGame, flags: TableFlags): Promise<void> {
  if (!hasFullScreen(flags)) return playGameByLines(game, flags);
  return runFullScreen(flags, ({ launcher }) => {
    launcher.openGame(game);
  });
}

/** Hosts a game, and plays the host's side of it. */
export async function playHosted(
  plan: HostingPlan,
  flags: DisplayFlags,
  prompter?: Prompter,
): Promise<void> {
  // The server is loaded only now, so that other games start without it.
  const { startHosting } = await import("../play/hosting.js");
  const hosting = await startHosting(plan);
  sayOnStderr(`Send your friend this link: ${hosting.link}`);
  sayOnStderr(hosting.advice);
  if (hasFullScreen(flags)) {
    return runFullScreen(flags, ({ launcher }) => {
      launcher.openHosted(hosting);
    });
  }
  // A screen reader would read the QR code out, block by block.
  if (process.stderr.isTTY && !flags.plain && !flags.ascii) {
    sayOnStderr(renderUnicodeCompact(hosting.link));
  }
  try {
    if (prompter) await playRemoteByLines(hosting.host, prompter);
    else await withPrompter((own) => playRemoteByLines(hosting.host, own));
  } finally {
    await hosting.stop();
  }
}
