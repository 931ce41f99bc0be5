import type { ListedShip } from "@games/core";
import type { JSX } from "preact";

export function Fleet({ ships }: { ships: readonly ListedShip[] }): JSX.Element {
  return (
    <ul class="fleet">
      {ships.map(({ name, length, state }, at) => (
        <li key={at} class={state}>
          <span class="ship-shape" style={{ "--length": length }} />
          <span class="ship-name">
            {name}
            <span class="unseen">
              , length {length}, {state}
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}
