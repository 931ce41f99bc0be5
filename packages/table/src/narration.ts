/** A snapshot in fixed words, for plain lines and pipes. Screens use `present/commentary.ts`. */
import { otherSeat, type LogEntry, type Match } from "@games/core";
import { visible } from "@games/core/text";
import { formatTime } from "./format-time.js";
import { isHuman, nameOf, type Seated } from "./players.js";
import { ofSeat, SEATS } from "./seats.js";
import type { MoverInfo, Snapshot } from "./snapshot.js";
import { asSentence, outcomeSuffix } from "./text.js";

const MOVES_LISTED = 200;

/** "Player 2 (medium) plays B7: miss." */
export function describeEntry(seated: Seated, { seat, text, hidden, outcome }: LogEntry): string {
  const deed = hidden ? text : `plays ${text}`;
  return `${nameOf(seated, seat)} ${deed}${outcomeSuffix(outcome)}.`;
}

/** The game's rules, and what its options have made of them. */
export function describeRules({ rules, view }: Snapshot): string[] {
  return view.rulesInForce ? [rules, `In this game: ${view.rulesInForce.join(" ")}`] : [rules];
}

/** How to move, as a sentence. */
export function describeHelp({ help }: MoverInfo): string {
  return `To move, ${help}.`;
}

/** The legal moves on one line. A very long list is cut short. */
export function listLegalMoves({ typedMoves }: MoverInfo): string {
  const shown = typedMoves.slice(0, MOVES_LISTED);
  const list = shown.join(" ") || "none";
  const more = typedMoves.length - shown.length;
  return more > 0 ? `Legal moves: ${list} and ${more} more` : `Legal moves: ${list}`;
}

/** The moves so far, a line each. */
export function listHistory(snapshot: Snapshot): string[] {
  const lines = snapshot.log.map((entry, at) => `${at + 1}. ${describeEntry(snapshot, entry)}`);
  return lines.length > 0 ? lines : ["No moves yet."];
}

/** Why a finished game ended, as a sentence. */
export function describeEnding({ view }: Snapshot): string {
  return asSentence(view.status);
}

/** How a match ended if it was not by the rules, with the cause of a forfeit. */
export function describeEarlyEnding(match: Match): string | undefined {
  const { outcome } = match;
  if (!outcome || outcome.by === "rules") return undefined;
  const reason = match.record.ending?.reason;
  const { status } = match.view();
  return asSentence(reason === undefined ? status : `${status}: ${visible(reason)}`);
}

/** A draw offer that waits for a person, or the answer to one. */
export function describeOffers(snapshot: Snapshot): string | undefined {
  const { offers, mover = 1 } = snapshot;
  const { draw, declinedBy } = offers;
  if (declinedBy) return `${nameOf(snapshot, declinedBy)} declines the draw.`;
  if (!draw || !isHuman(snapshot, otherSeat(draw))) return undefined;
  const asked = nameOf(snapshot, otherSeat(draw));
  const otherwise = `otherwise ${nameOf(snapshot, mover)} plays on`;
  return `${nameOf(snapshot, draw)} offers a draw. ${asked} may type draw to accept; ${otherwise}.`;
}

/** Both clocks on one line, in a game that has them. */
export function describeClocks(snapshot: Snapshot): string | undefined {
  const { clocks } = snapshot;
  if (!clocks) return undefined;
  const times = SEATS.map(
    (seat) => `${nameOf(snapshot, seat)} ${formatTime(ofSeat(clocks.leftMs, seat))}`,
  );
  return `Time left: ${times.join(", ")}.`;
}
