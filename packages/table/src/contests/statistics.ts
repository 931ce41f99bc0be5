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
import { onlyHuman, shortLabel } from "../playing/players.js";
import { ofSeat } from "../playing/seats.js";

/** The results of one game against one opponent. */
export interface StatisticsRow {
  /** The game's id. */
  readonly game: string;
  /** The computer's label, cut short and safe to print. */
  readonly opponent: string;
  /** Games won without a hint. */
  won: number;
  /** Games won with at least one hint. */
  wonWithHints: number;
  /** Games drawn, with or without hints. */
  drawn: number;
  /** Games lost, with or without hints. */
  lost: number;
}

/** The totals of a person's finished games. */
export interface Statistics {
  /** By game, and from the weakest opponent up. */
  readonly rows: readonly StatisticsRow[];
  /** How many of the counted games ended in each way. */
  readonly endings: Readonly<Partial<Record<Outcome["by"], number>>>;
}

/** The part of a record that statistics need. */
export type RecordSummary = Pick<GameRecord, "game" | "players" | "assisted" | "hints">;

/** The person's seat, in a game that counts: one person against the computer, unassisted. */
export function countedSeat(record: RecordSummary): Seat | undefined {
  return record.assisted ? undefined : onlyHuman(record);
}

/** Collects the person's habits from finished games, for a level that learns. The order is kept. */
export function habitsIn(definition: AnyDefinition, records: readonly GameRecord[]): Json[] {
  return records.flatMap((record): Json[] => {
    try {
      const match = Match.resume(definition, record);
      const seat = countedSeat(record);
      if (!match.outcome || !seat) return [];
      const habit = definition.secrets?.remember?.(match.game, seat);
      return [habit ?? null];
    } catch {
      return []; // Skip it: a damaged save must not stop a new game.
    }
  });
}

function columnOf(
  record: RecordSummary,
  { winner }: Outcome,
  seat: Seat,
): "won" | "wonWithHints" | "drawn" | "lost" {
  if (winner === 0) return "drawn";
  if (winner !== seat) return "lost";
  return record.hints ? "wonWithHints" : "won";
}

/** An opponent that is no level, such as a rating, gets -1 and so comes first. */
const levelRank = ({ opponent }: StatisticsRow): number =>
  LEVELS.findIndex((level) => level === opponent);

function byGameAndStrength(a: StatisticsRow, b: StatisticsRow): number {
  if (a.game !== b.game) return a.game.localeCompare(b.game);
  if (levelRank(a) !== levelRank(b)) return levelRank(a) - levelRank(b);
  return a.opponent.localeCompare(b.opponent, "en", { numeric: true });
}

/** Adds up those of the games that count. */
export function addUp(games: Iterable<{ record: RecordSummary; outcome: Outcome }>): Statistics {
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
  return { rows: [...rows.values()].sort(byGameAndStrength), endings };
}
