/** What every screen of the menu is given. */
import type { Launcher } from "../play/launcher.js";
import type { Settings } from "../saves/settings.js";
import type { ScreenStack } from "../terminal/screen.js";

export interface App {
  readonly screens: ScreenStack;
  readonly launcher: Launcher;
  readonly settings: Settings;
}
