/** Cards on the table. */
import type { ViewCard } from "@games/core";
import { labelOf, type Snapshot } from "@games/table";
import type { JSX } from "preact";
import type { Hands } from "./board-input.js";
import { Face } from "./face.js";

export function Cards({
  scene,
  rows,
  hands,
}: {
  scene: Snapshot;
  rows: readonly (readonly ViewCard[])[];
  hands: Hands;
}): JSX.Element {
  const markCell = hands.marker();
  return (
    <div class="cards">
      {rows.map((cards, row) => (
        <div key={row} class="card-row">
          {cards.map(({ move, name, facts, holders }, column) => {
            const place = { grid: 0, row, column };
            const { cursor, worth, better } = markCell({ text: name }, place);
            const isOpen = scene.turn?.legalMoves.includes(move) ?? false;
            const isMarked = (better ?? false) || (cursor && hands.showsCursor);
            const take = (): void => {
              hands.picker.pointAt(place);
              if (isOpen) hands.pick();
            };
            return (
              <button
                key={move}
                class={`card held-${holders.join("")}${isMarked ? " marked" : ""}${scene.turn && !isOpen && holders.length === 0 ? " not-yet" : ""}`}
                aria-disabled={!isOpen}
                onClick={take}
              >
                <Face name={name} />
                <span class="card-text">
                  <strong>{name}</strong>
                  {facts.map((fact) => (
                    <span key={fact}>{fact}</span>
                  ))}
                </span>
                {holders.length > 0 && (
                  <span class="tag">
                    {holders.map((seat) => labelOf(scene, seat)).join(" and ")}
                  </span>
                )}
                {worth && <span class={`tag worth ${worth.outlook}`}>{worth.words}</span>}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
