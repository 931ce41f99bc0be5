import type { AnyDefinition, LogEntry, Match, Seat } from "@games/core";
import { quote, suggest } from "@games/core/text";

export const HUMAN = "human";

/** The command of a player such as `uci:stockfish`. */
export const engineCommand = (player: string): string | undefined =>
  /^uci:(.*\S.*)$/is.exec(player)?.[1];

/** The player's label for the record. Throws if this game cannot seat such a player. */
export function checkPlayer(definition: AnyDefinition, typed: string): string {
  const seatsEngines = definition.uciPosition !== undefined;
  if (seatsEngines && engineCommand(typed) !== undefined) return typed;
  const known = [HUMAN, ...Object.keys(definition.levels)];
  if (known.includes(typed.toLowerCase())) return typed.toLowerCase();
  const hint =
    suggest(typed, known) ??
    `choose from ${[...known, ...(seatsEngines ? ["uci:<command>"] : [])].join(", ")}`;
  throw new Error(`${definition.title} has no player ${quote(typed)}; ${hint}`);
}

export function usualOpponent({ levels }: AnyDefinition): string {
  return levels.medium ? "medium" : (Object.keys(levels)[0] ?? HUMAN);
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
  return player === HUMAN ? `Player ${seat}` : `Player ${seat} (${quote(player).slice(1, -1)})`;
}

export function describeEntry(match: Match, { seat, text, hidden, outcome }: LogEntry): string {
  return `${nameOf(match, seat)} ${hidden ? "" : "plays "}${text}${outcome ? `: ${outcome}` : ""}.`;
}

/** The last two turns, a line each. A turn may be several moves, as in a volley or a run of hits. */
export function describeLastTurns(match: Match, log: readonly LogEntry[]): string[] {
  const turns: LogEntry[][] = [];
  for (const entry of log) {
    const turn = turns.at(-1);
    if (turn?.[0]?.seat === entry.seat) turn.push(entry);
    else turns.push([entry]);
  }
  return turns.slice(-2).flatMap((turn) => {
    const answered = turn.filter(({ outcome }) => outcome !== undefined);
    const [first, ...rest] = answered.length > 0 ? answered : turn.slice(-1);
    const more = rest.map(({ text, outcome = "" }) => ` ${text}: ${outcome}.`);
    return first ? [describeEntry(match, first) + more.join("")] : [];
  });
}
