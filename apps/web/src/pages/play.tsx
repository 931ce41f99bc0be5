/** A game that is played in this browser. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GameView } from "../game/game-view.js";
import { Downloads } from "../parts/downloads.js";
import { Loaded } from "../parts/loaded.js";
import type { BrowserStore } from "../ports/browser-store.js";
import { openTable } from "../ports/open-table.js";

const DROPPED = "This game went on in another tab, so your last move here was not played.";

export function PlayPage({ id }: { id: string }): JSX.Element {
  const [visit, setVisit] = useState({ id, count: 0, hasDroppedMove: false });
  // After a rematch the store has another id than the page was opened with.
  const openAgain = ({ id, hasDroppedMove }: BrowserStore): void => {
    setVisit({ id, count: visit.count + 1, hasDroppedMove });
  };
  return (
    <Loaded
      key={visit.count}
      load={() => openTable(visit.id, openAgain)}
      dispose={(opened) => {
        opened.close();
      }}
    >
      {({ table, store, format }) => (
        <GameView
          table={table}
          warning={visit.hasDroppedMove ? DROPPED : undefined}
          review={() => {
            location.hash = `#/review/${store.id}`;
          }}
        >
          <Downloads recordNow={() => table.record} format={format} />
        </GameView>
      )}
    </Loaded>
  );
}
