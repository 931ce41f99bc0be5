/** Cards on the table. */
import type { ViewCard } from "@games/core";
import type { Snapshot } from "@games/table";
import { labelOf } from "@games/table/internal";
import type { JSX } from "preact";
import { classNames } from "../parts/class-names.js";
import type { BoardInput } from "./board-input.js";
import { Face } from "./face.js";

export function Cards({
  scene,
  rows,
  input,
}: {
  scene: Snapshot;
  rows: readonly (readonly ViewCard[])[];
  input: BoardInput;
}): JSX.Element {
  const markCell = input.marker();
  return (
    <div class="cards">
      {rows.map((cards, row) => (
        <div key={row} class="card-row">
          {cards.map(({ move, name, facts, holders }, column) => {
            const place = { grid: 0, row, column };
            const { moveScore, isSent } = markCell({ text: name }, place);
            const canTake = scene.turn?.legalMoves.includes(move) ?? false;
            const isMarked = isSent === true || input.advice?.move === move;
            const isForLater = scene.turn !== undefined && !canTake && holders.length === 0;
            const take = (): void => {
              input.picker.pointAt(place);
              if (canTake) input.pick();
            };
            return (
              <button
                key={move}
                class={classNames(
                  "card",
                  `held-${holders.join("")}`,
                  isMarked && "marked",
                  isForLater && "not-yet",
                )}
                aria-disabled={!canTake}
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
                {moveScore && (
                  <span class={`tag move-score ${moveScore.outlook}`}>{moveScore.words}</span>
                )}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
