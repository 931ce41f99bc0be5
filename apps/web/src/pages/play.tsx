/** A game that is played in this browser. */
import { Table } from "@games/table";
import type { JSX } from "preact";
import { GameView } from "../game/game-view.js";
import { Downloads } from "../parts/downloads.js";
import { Loaded } from "../parts/loaded.js";
import { loadMatch } from "../ports/load-match.js";
import { BrowserStore, openSaved } from "../ports/saved-games.js";
import { freshSeed } from "../ports/seeds.js";
import { thinker } from "../ports/thinking.js";
import { time } from "../ports/time.js";

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 450;

interface OpenTable {
  readonly table: Table;
  readonly store: BrowserStore;
  /** The name of the game's standard file format, if it has one. */
  readonly format: string | undefined;
  close(): void;
}

async function openTable(id: string): Promise<OpenTable> {
  const saved = openSaved(id);
  const match = await loadMatch(saved.record);
  const store = new BrowserStore(saved);
  const ports = { store, thinker, time, freshSeed };
  const table = new Table(match, ports, {
    choices: saved.choices,
    pauseMs: PAUSE_MS,
  });
  // A rematch is saved at once, since the address already names it.
  table.subscribe(() => {
    if (store.isEmpty) store.save(table.record);
  });

  // Closing the table saves the time that the mover has used.
  const leaving = new AbortController();
  const { signal } = leaving;
  addEventListener(
    "pagehide",
    () => {
      table.close();
    },
    { signal },
  );
  // A page that the Back button restores has a closed table, and perhaps an old game.
  addEventListener(
    "pageshow",
    ({ persisted }) => {
      if (persisted) location.reload();
    },
    { signal },
  );
  table.open();
  return {
    table,
    store,
    format: match.definition.fileFormat?.name,
    close() {
      leaving.abort();
      table.close();
    },
  };
}

/** After a rematch the store has another id than the page was opened with. */
function goToReview(store: BrowserStore): void {
  location.hash = `#/review/${store.id}`;
}

export function PlayPage({ id }: { id: string }): JSX.Element {
  return (
    <Loaded
      load={() => openTable(id)}
      dispose={(opened) => {
        opened.close();
      }}
    >
      {({ table, store, format }) => (
        <GameView
          table={table}
          review={() => {
            goToReview(store);
          }}
        >
          <Downloads recordNow={() => table.record} format={format} />
        </GameView>
      )}
    </Loaded>
  );
}
