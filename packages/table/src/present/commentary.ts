/** A scene in words that speak to the player. Pipes get the fixed words of `narration.ts`. */
import type { LogEntry, Seat } from "@games/core";
import { capitalise, labelOf, personalise, type Named } from "../names.js";
import { describeOffers, lastTurns } from "../narration.js";
import type { Snapshot } from "../snapshot.js";

const subjectOf = (named: Named, seat: Seat): string =>
  seat === named.you ? "You" : labelOf(named, seat);

/** "You played B7: miss." */
export function tellMove(named: Snapshot, { seat, text, hidden, outcome }: LogEntry): string {
  const move = hidden ? text : `${named.view.cards ? "took" : "played"} ${text}`;
  return `${subjectOf(named, seat)} ${move}${outcome ? `: ${outcome}` : ""}.`;
}

/** A line for each of the last two turns. */
export function tellLastTurns(snapshot: Snapshot): string[] {
  return lastTurns(snapshot).map(([first, ...rest]) => {
    const more = rest.map(({ text, outcome = "" }) => ` ${text}: ${outcome}.`);
    return tellMove(snapshot, first) + more.join("");
  });
}

/** A draw offer that waits for a person, or the answer to one. */
export function tellOffers(snapshot: Snapshot): string | undefined {
  const { offers, you } = snapshot;
  if (offers.declinedBy) return `${subjectOf(snapshot, offers.declinedBy)} declined the draw.`;
  if (!offers.draw || describeOffers(snapshot) === undefined) return undefined;
  if (offers.draw === you) return "You offered a draw.";
  return `${subjectOf(snapshot, offers.draw)} offers a draw. Type draw to accept, or play on.`;
}

/** "You win! Checkmate." Undefined while the game goes on. */
export function tellResult(snapshot: Snapshot): string | undefined {
  const { outcome, view, you } = snapshot;
  if (!outcome) return undefined;
  const cause = `${capitalise(personalise(snapshot, view.status))}.`;
  if (outcome.winner === 0) return `A draw. ${cause}`;
  if (outcome.winner === you) return `You win! ${cause}`;
  return `${labelOf(snapshot, outcome.winner)} wins${you ? "." : "!"} ${cause}`;
}

/** "Your turn, red to move", or who is being waited for. */
export function tellTurn(snapshot: Snapshot): string {
  const { mover = 1, you, turn, view } = snapshot;
  const label = labelOf(snapshot, mover);
  if (!turn) return `${label} is thinking...`;
  return `${mover === you ? "Your turn" : label}, ${view.status}`;
}

/** The games won at this table, once there are any: "Games 2 - 1, 1 drawn". */
export function tellScore(
  { score }: Snapshot,
  [left, right]: readonly [Seat, Seat],
): string | undefined {
  if (!score || score[0] + score[1] + score[2] === 0) return undefined;
  return `Games ${score[left]} - ${score[right]}${score[0] > 0 ? `, ${score[0]} drawn` : ""}`;
}
