/** What a table makes of the strongest level's view of a position. */
import type { Assessment, Match, Overlay, Seat } from "@games/core";
import type { Thinker } from "./ports.js";

/** The best move that the computer can find for the mover. */
export interface Hint {
  readonly move: string;
  /** A whole sentence. */
  readonly words: string;
  readonly overlay: Overlay | undefined;
}

const PROVEN_VALUES = { win: 1, draw: 0, loss: -1 };

function describeProspects({ proven, chance }: Assessment): string {
  if (chance !== undefined) return `, with a ${Math.round(100 * chance)}% chance`;
  if (!proven) return " (not proven)";
  if (proven.outcome === "draw") return " holds the draw (proven)";
  if (proven.outcome === "loss") return ", but every move loses to perfect play (proven)";
  return ` wins${proven.moves === undefined ? "" : ` in ${proven.moves}`} (proven)`;
}

export function hintOf(match: Match, assessment: Assessment): Hint {
  const { move, text } = assessment;
  const overlay = match.definition.odds?.overlay(match.observe(), move);
  return { move, words: `Hint: ${text}${describeProspects(assessment)}.`, overlay };
}

/** A level takes a draw only where it can tell that it does not stand better. */
export async function acceptsDraw(
  match: Match,
  seat: Seat,
  thinker: Thinker,
  signal: AbortSignal,
): Promise<boolean> {
  // An answer that rested on secrets would give them away.
  if (match.definition.secrets) return false;
  const { proven, estimate, seat: mover } = await thinker.assess(match, signal);
  const forMover = proven ? PROVEN_VALUES[proven.outcome] : estimate;
  if (forMover === undefined) return false;
  return (seat === mover ? forMover : -forMover) <= 0;
}
