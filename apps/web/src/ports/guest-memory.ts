import type { GuestMemory } from "@games/table";

/** It holds a seat's secrets, so it is this tab's alone, and goes when the tab is closed. */
export function guestMemory(link: string): GuestMemory {
  const key = `games guest ${link}`;
  return {
    read() {
      try {
        return sessionStorage.getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(text) {
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // Without storage a game can still be played, and a reload needs the host.
      }
    },
  };
}
