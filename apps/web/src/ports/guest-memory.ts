import type { GuestMemory } from "@games/table";

/**
 * A guest's memory. It holds a seat's secrets, so it is kept only in this tab, until that is
 * closed.
 */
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
