/** A saved game at a table in this page. */
import { Table } from "@games/table";
import { BrowserStore } from "./browser-store.js";
import { loadMatch } from "./load-match.js";
import { openSaved } from "./saved-games.js";
import { freshSeed } from "./seeds.js";
import { watchOtherTabs } from "./storage.js";
import { thinker } from "./thinking.js";
import { time } from "./time.js";

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 450;

export interface OpenTable {
  readonly table: Table;
  readonly store: BrowserStore;
  /** The name of the game's standard file format, if it has one. */
  readonly format: string | undefined;
  close(): void;
}

/**
 * Opens the table once this tab is in use. A tab in the background must not run the clock, or it
 * could lose the game on time.
 */
function openOnceInUse(table: Table, signal: AbortSignal): void {
  const waiting = new AbortController();
  const open = (): void => {
    waiting.abort();
    table.open();
  };
  const options = { capture: true, signal: AbortSignal.any([signal, waiting.signal]) };
  if (document.hasFocus()) open();
  else {
    for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, open, options);
  }
}

/** `onStale` is called when another tab has changed the game, which must then be opened again. */
export async function openTable(
  id: string,
  onStale: (store: BrowserStore) => void,
): Promise<OpenTable> {
  const saved = openSaved(id);
  const store: BrowserStore = new BrowserStore(saved, () => table.history);
  const match = await loadMatch(saved.record);
  const { choices, history } = saved;
  const ports = { store, thinker, time, freshSeed };
  const table = new Table(match, ports, { choices, history, pauseMs: PAUSE_MS });
  const leaving = new AbortController();
  const { signal } = leaving;

  const follow = (): void => {
    if (store.isStale && !signal.aborted) onStale(store);
  };
  table.subscribe(() => {
    // A rematch is saved at once, and the address names it, so that a reload finds it.
    if (store.isEmpty) {
      store.save(table.record);
      window.history.replaceState(null, "", `#/play/${store.id}`);
    }
    follow();
  });
  const stopWatching = watchOtherTabs(follow);

  // Closing the table saves the time that the mover has used.
  const putAway = (): void => {
    table.close();
  };
  addEventListener("pagehide", putAway, { signal });
  // A page that the Back button restores has a closed table, and perhaps an old game.
  const reloadIfRestored = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) location.reload();
  };
  addEventListener("pageshow", reloadIfRestored, { signal });
  openOnceInUse(table, signal);
  return {
    table,
    store,
    format: match.definition.fileFormat?.name,
    close() {
      leaving.abort();
      stopWatching();
      table.close();
    },
  };
}
