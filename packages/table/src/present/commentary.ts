/** A scene in words that speak to the player. Pipes get the fixed words of `narration.ts`. */
import { itemAt, otherSeat, type LogEntry, type Seat } from "@games/core";
import { labelOf, personalise, type Named } from "../names.js";
import { isHuman } from "../players.js";
import { openOffer, type OfferKind, type Snapshot } from "../snapshot.js";
import { asSentence, outcomeSuffix } from "../text.js";

const subjectOf = (named: Named, seat: Seat): string =>
  seat === named.you ? "You" : labelOf(named, seat);

/** Who made a move. A disguise, such as "places a ship", cannot follow "You". */
export function moverLabel(named: Named, { seat, hidden }: LogEntry): string {
  return labelOf(hidden ? { ...named, you: undefined } : named, seat);
}

/** "You played B7: miss." */
export function tellMove(snapshot: Snapshot, entry: LogEntry): string {
  const { seat, text, hidden, outcome } = entry;
  if (hidden) return `${moverLabel(snapshot, entry)} ${text}${outcomeSuffix(outcome)}.`;
  // A volley's answer names all of its shots, so the last one is not singled out.
  if (outcome?.includes(`${text} `)) return `${subjectOf(snapshot, seat)}: ${outcome}.`;
  const move = `${snapshot.view.cards ? "took" : "played"} ${text}`;
  return `${subjectOf(snapshot, seat)} ${move}${outcomeSuffix(outcome)}.`;
}

/** The log cut into turns. A turn may be several moves, as in a volley or a run of hits. */
function turnsOf(log: readonly LogEntry[]): LogEntry[][] {
  const turns: LogEntry[][] = [];
  for (const entry of log) {
    const turn = turns.at(-1);
    if (turn && itemAt(turn, 0).seat === entry.seat) turn.push(entry);
    else turns.push([entry]);
  }
  return turns;
}

/** Tells of each move that had an outcome, or else of the last one. */
function tellWholeTurn(snapshot: Snapshot, turn: readonly LogEntry[]): string {
  const withOutcomes = turn.filter(({ outcome }) => outcome !== undefined);
  const told = withOutcomes.length > 0 ? withOutcomes : turn.slice(-1);
  const first = tellMove(snapshot, itemAt(told, 0));
  const rest = told.slice(1).map(({ text, outcome = "" }) => `${text}: ${outcome}.`);
  return [first, ...rest].join(" ");
}

/** A line for each of the last two turns. */
export function tellLastTurns(snapshot: Snapshot): string[] {
  const lastTwo = turnsOf(snapshot.log).slice(-2);
  return lastTwo.map((turn) => tellWholeTurn(snapshot, turn));
}

const OFFERS = {
  draw: { made: "offered a draw", declined: "the draw" },
  undo: { made: "asked to take a move back", declined: "to take it back" },
  rematch: { made: "asked for a rematch", declined: "the rematch" },
};

/** An offer that waits for a person, or the answer to one. */
export function tellOffers(snapshot: Snapshot): string | undefined {
  const { declined = "draw", declinedBy } = snapshot.offers;
  if (declinedBy) {
    return `${subjectOf(snapshot, declinedBy)} declined ${OFFERS[declined].declined}.`;
  }
  const offer = openOffer(snapshot.offers);
  if (!offer || !isHuman(snapshot, otherSeat(offer.by))) return undefined;
  return `${subjectOf(snapshot, offer.by)} ${OFFERS[offer.kind].made}.`;
}

/** The offer that a person at this screen can answer now. */
export function offerToAnswer(snapshot: Snapshot): OfferKind | undefined {
  const offer = openOffer(snapshot.offers);
  const isAsked = offer && offer.by !== snapshot.you && isHuman(snapshot, otherSeat(offer.by));
  return isAsked ? offer.kind : undefined;
}

/** Like `tellOffers`, and adds what to type in answer. */
export function tellOffersToType(snapshot: Snapshot): string | undefined {
  const kind = offerToAnswer(snapshot);
  const told = tellOffers(snapshot);
  if (!kind) return told;
  const refusal = snapshot.connection ? "decline" : "play on";
  return `${told ?? ""} Type ${kind} to agree, or ${refusal}.`;
}

/** What is wrong with the connection. Undefined while both people are there. */
export function tellConnection({ connection, hasHostLeft, outcome }: Snapshot): string | undefined {
  if (connection === "waiting") return "Your friend is not connected.";
  if (connection !== "lost") return undefined;
  if (!hasHostLeft) return "The host cannot be reached. Trying again...";
  return outcome ? "The host has left." : "The host has left. The game goes on if they resume it.";
}

/** "You win! Checkmate." Undefined while the game goes on. */
export function tellResult(snapshot: Snapshot): string | undefined {
  const { outcome, view, you } = snapshot;
  if (!outcome) return undefined;
  const cause = asSentence(personalise(snapshot, view.status));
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
  if (!score || score.every((games) => games === 0)) return undefined;
  const [draws] = score;
  const wins = `Games ${score[left]} - ${score[right]}`;
  return draws > 0 ? `${wins}, ${draws} drawn` : wins;
}
