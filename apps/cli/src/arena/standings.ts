/** A tournament's results by player, and the cross table that shows them. */
import { itemAt } from "@games/core";
import { visible } from "@games/core/text";
import { scoreOf, type Score } from "@games/table";
import type { Pairing } from "./contest.js";

export interface Standing extends Score {
  readonly player: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly forfeits: number;
}

interface Row {
  readonly index: number;
  readonly standing: Standing;
  /** Against each other player, by index. */
  readonly points: ReadonlyMap<number, number>;
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const describeInterval = ({ interval }: Score): string => interval.map(percent).join(" to ");

function rowOf(player: string, index: number, pairings: readonly Pairing[]): Row {
  const sums = { wins: 0, draws: 0, losses: 0, forfeits: 0 };
  const points = new Map<number, number>();
  for (const { indexes, tally } of pairings) {
    if (!indexes.includes(index)) continue;
    const own = indexes[0] === index ? 0 : 1;
    const other = own === 0 ? 1 : 0;
    sums.wins += tally.wins[own];
    sums.draws += tally.draws;
    sums.losses += tally.wins[other];
    sums.forfeits += tally.forfeits[own];
    points.set(indexes[other], tally.wins[own] + tally.draws / 2);
  }
  const games = sums.wins + sums.draws + sums.losses;
  const score = scoreOf(sums.wins + sums.draws / 2, games);
  return { index, standing: { player, ...sums, ...score }, points };
}

/** The best first. */
export function rank(players: readonly string[], pairings: readonly Pairing[]): Row[] {
  const rows = players.map((player, index) => rowOf(player, index, pairings));
  return rows.sort((a, b) => b.standing.score - a.standing.score);
}

/** The names come last, since a command may be long. */
export function drawCrossTable(rows: readonly Row[]): string[] {
  const forfeitColumn = (cell: string): string[] =>
    rows.some(({ standing }) => standing.forfeits > 0) ? [cell] : [];
  const header = [
    "",
    ...rows.map((_, at) => `${at + 1}`),
    "Score",
    "95% interval",
    ...forfeitColumn("Forfeits"),
  ];
  const body = rows.map(({ standing, points }, at) => [
    `${at + 1}.`,
    ...rows.map(({ index }) => `${points.get(index) ?? "-"}`),
    percent(standing.score),
    describeInterval(standing),
    ...forfeitColumn(`${standing.forfeits}`),
  ]);
  const cells = [header, ...body];
  const widths = header.map((_, column) =>
    Math.max(...cells.map((line) => itemAt(line, column).length)),
  );
  const names = ["Player", ...rows.map(({ standing }) => visible(standing.player))];
  return cells.map((line, at) => {
    const padded = line.map((cell, column) => cell.padStart(itemAt(widths, column)));
    return [...padded, itemAt(names, at)].join("  ");
  });
}
