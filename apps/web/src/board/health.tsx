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
  const percent = most === 0 ? 0 : (100 * now) / most;
  return (
    <span class={`health seat-${seat}`}>
      <span class="bar">
        <span style={{ width: `${percent}%` }} />
      </span>
      {now} hp
    </span>
  );
}
