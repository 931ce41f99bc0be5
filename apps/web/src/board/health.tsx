import type { Seat } from "@games/core";
import type { JSX } from "preact";

export function Health({
  seat,
  now,
  most,
}: {
  seat: Seat;
  now: number;
  most: number;
}): JSX.Element {
  return (
    <span class={`health seat-${seat}`}>
      <span class="bar">
        <span style={{ width: `${most === 0 ? 0 : (100 * now) / most}%` }} />
      </span>
      {now} hp
    </span>
  );
}
