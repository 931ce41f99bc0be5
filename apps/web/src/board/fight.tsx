import type { Snapshot } from "@games/table";
import { labelOf, ofSeat, personalise, SEATS } from "@games/table/internal";
import type { JSX } from "preact";
import { Health } from "./health.js";

/** The blows appear one by one, but those after this many come together, to cut the wait short. */
const MOST_STAGGERED = 12;

/**
 * The fight that ended the game, if one did: blow by blow, with both players' health after each.
 */
export function Fight({ scene }: { scene: Snapshot }): JSX.Element | null {
  const blows = scene.view.fight;
  if (!blows) return null;
  const most = Math.max(...(blows[0]?.health ?? [0]));
  return (
    <ol class="fight" aria-label="The fight">
      {blows.map(({ text, health }, at) => (
        <li key={at} style={{ "--order": Math.min(at, MOST_STAGGERED) }}>
          <p>{personalise(scene, text)}</p>
          {SEATS.map((seat) => (
            <span key={seat}>
              <span class="unseen">{labelOf(scene, seat)}</span>
              <Health seat={seat} now={ofSeat(health, seat)} most={most} />
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
