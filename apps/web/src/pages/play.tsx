/** A game that is played in this browser. */
import { Match } from "@games/core";
import { loadBuiltInGame, Table } from "@games/table";
import type { JSX } from "preact";
import { GameView } from "../game/game-view.js";
import { Downloads } from "../parts/downloads.js";
import { Loaded } from "../parts/loaded.js";
import { BrowserStore, openSaved } from "../ports/saved-games.js";
import { freshSeed } from "../ports/seeds.js";
import { thinker } from "../ports/thinking.js";
import { time } from "../ports/time.js";

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 450;

interface LaidTable {
  readonly table: Table;
  readonly format: string | undefined;
  clear(): void;
}

async function layTable(id: string): Promise<LaidTable> {
  const saved = openSaved(id);
  const definition = await loadBuiltInGame(saved.record.game);
  const store = new BrowserStore(saved);
  const ports = { store, thinker, time, freshSeed };
  const table = new Table(Match.resume(definition, saved.record), ports, {
    choices: saved.choices,
    pauseMs: PAUSE_MS,
  });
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
    format: definition.fileFormat?.name,
    clear() {
      leaving.abort();
      table.close();
    },
  };
}

export function PlayPage({ id }: { id: string }): JSX.Element {
  // After a rematch the address has another id than this page was opened with.
  const review = (): void => {
    location.hash = location.hash.replace("/play/", "/review/");
  };
  return (
    <Loaded
      load={() => layTable(id)}
      dispose={(laid) => {
        laid.clear();
      }}
    >
      {({ table, format }) => (
        <GameView table={table} review={review}>
          <Downloads recordNow={() => table.record} format={format} />
        </GameView>
      )}
    </Loaded>
  );
}
