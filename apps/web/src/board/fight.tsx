import type { Blow } from "@games/core";
import { labelOf, ofSeat, personalise, SEATS, type Snapshot } from "@games/table";
import type { JSX } from "preact";
import { Health } from "./health.js";

/** The blows appear one by one, but those after this many come together, to cut the wait short. */
const MOST_STAGGERED = 12;

/** Blow by blow, with both players' health after each. */
export function Fight({ scene, blows }: { scene: Snapshot; blows: readonly Blow[] }): JSX.Element {
  const most = Math.max(...(blows[0]?.health ?? [0]));
  return (
    <table class="fight panel">
      <thead>
        <tr>
          <th>The fight</th>
          {SEATS.map((seat) => (
            <th key={seat}>{labelOf(scene, seat)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {blows.map(({ text, health }, at) => (
          <tr key={at} style={{ "--order": Math.min(at, MOST_STAGGERED) }}>
            <td>{personalise(scene, text)}</td>
            {SEATS.map((seat) => (
              <td key={seat}>
                <Health seat={seat} now={ofSeat(health, seat)} most={most} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
