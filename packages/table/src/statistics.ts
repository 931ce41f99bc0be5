/** A person's results against the computer. */
import {
  LEVELS,
  Match,
  otherSeat,
  type AnyDefinition,
  type GameRecord,
  type Json,
  type Outcome,
  type Seat,
} from "@games/core";
import { onlyHuman, shortLabel } from "./players.js";
import { ofSeat } from "./seats.js";

/** The results of one game against one opponent. */
export interface StatisticsRow {
  /** The game's id. */
  readonly game: string;
  readonly opponent: string;
  /** Without a hint. */
  won: number;
  wonWithHints: number;
  drawn: number;
  lost: number;
}

/** What finished games add up to. */
export interface Statistics {
  /** By game, and from the weakest opponent up. */
  readonly rows: readonly StatisticsRow[];
  /** How many of the counted games ended in each way. */
  readonly endings: Readonly<Partial<Record<Outcome["by"], number>>>;
}

type Summary = Pick<GameRecord, "game" | "players" | "assisted" | "hints">;

/** The person's seat, in a game that counts: one person against the computer, unassisted. */
export function countedSeat(record: Summary): Seat | undefined {
  return record.assisted ? undefined : onlyHuman(record);
}

/** What finished games have shown of the person's habits, for a level that learns. Keeps their order. */
export function habitsIn(definition: AnyDefinition, records: readonly GameRecord[]): Json[] {
  return records.flatMap((record): Json[] => {
    try {
      const match = Match.resume(definition, record);
      const seat = match.outcome && countedSeat(record);
      return seat ? [definition.secrets?.remember?.(match.game, seat) ?? null] : [];
    } catch {
      return []; // A damaged game is no reason to stop another.
    }
  });
}

function columnOf(
  record: Summary,
  { winner }: Outcome,
  seat: Seat,
): "won" | "wonWithHints" | "drawn" | "lost" {
  if (winner === 0) return "drawn";
  if (winner !== seat) return "lost";
  return record.hints ? "wonWithHints" : "won";
}

/** Adds up those of the games that count. */
export function addUp(games: Iterable<{ record: Summary; outcome: Outcome }>): Statistics {
  const rows = new Map<string, StatisticsRow>();
  const endings: Partial<Record<Outcome["by"], number>> = {};
  for (const { record, outcome } of games) {
    const seat = countedSeat(record);
    if (seat === undefined) continue;
    const { game } = record;
    const label = ofSeat(record.players, otherSeat(seat));
    const key = `${game} ${label}`;
    const opponent = shortLabel(label);
    const row = rows.get(key) ?? { game, opponent, won: 0, wonWithHints: 0, drawn: 0, lost: 0 };
    rows.set(key, row);
    row[columnOf(record, outcome, seat)]++;
    endings[outcome.by] = (endings[outcome.by] ?? 0) + 1;
  }
  const rank = ({ opponent }: StatisticsRow): number =>
    LEVELS.findIndex((level) => level === opponent);
  const sorted = [...rows.values()].sort(
    (a, b) =>
      a.game.localeCompare(b.game) ||
      rank(a) - rank(b) ||
      a.opponent.localeCompare(b.opponent, "en", { numeric: true }),
  );
  return { rows: sorted, endings };
}
