/** What every screen of the menu is given. */
import type { Rooms } from "../play/rooms.js";
import type { Settings } from "../saves/settings.js";
import type { Host } from "../terminal/screen.js";

export interface App {
  readonly host: Host;
  readonly rooms: Rooms;
  readonly settings: Settings;
}
