import type { AnyDefinition, LogEntry, Match, Seat } from "@games/core";
import { quote, suggest } from "@games/core/text";

export const HUMAN = "human";

/** The player's label for the record. Throws if this game cannot seat such a player. */
export function checkPlayer({ title, levels }: AnyDefinition, typed: string): string {
  const known = [HUMAN, ...Object.keys(levels)];
  if (known.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new Error(
    `${title} has no player ${quote(typed)}; ${suggest(typed, known) ?? `choose from ${known.join(", ")}`}`,
  );
}

export function playerIn(match: Match, seat: Seat): string {
  return match.record.players[seat === 1 ? 0 : 1];
}

export function humanSeats(match: Match): Seat[] {
  return ([1, 2] as const).filter((seat) => playerIn(match, seat) === HUMAN);
}

/** "Player 1" for a person, "Player 2 (medium)" for the computer. */
export function nameOf(match: Match, seat: Seat): string {
  const player = playerIn(match, seat);
  return player === HUMAN ? `Player ${seat}` : `Player ${seat} (${player})`;
}

export function describeEntry(match: Match, { seat, text, hidden, outcome }: LogEntry): string {
  return `${nameOf(match, seat)} ${hidden ? "" : "plays "}${text}${outcome ? `: ${outcome}` : ""}.`;
}
