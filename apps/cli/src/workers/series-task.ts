/** A thread's share of the games between two computer players. */
import { assess, type GameRecord } from "@games/core";
import { decideAs, playSeriesGame, type Pair, type Ports, type Series } from "@games/table";
import { programOf } from "@games/table/internal";
import { loadGame } from "../catalog.js";
import { forwardStderr } from "../io/output.js";
import { freshSeed } from "../io/seed.js";
import { time } from "../io/time.js";
import type { ProgramPlayer } from "../programs/program-player.js";
import type { ProgramFlags } from "../programs/flags.js";

export interface SeriesTask extends ProgramFlags {
  readonly source: string;
  readonly series: Series;
  /** The index of the first game, and how many to play. */
  readonly from: number;
  readonly count: number;
  readonly wantsRecords: boolean;
}

export interface GameResult {
  /** The contestant who won, or 0. */
  readonly winner: 0 | 1 | 2;
  /** Why the other one forfeited, if it did. */
  readonly forfeit: string | undefined;
  readonly record: GameRecord | undefined;
}

/** This thread has nothing else to do, so the levels think on it. */
const PORTS: Ports = {
  time,
  freshSeed,
  thinker: {
    decide: (match, player) => Promise.resolve(decideAs(match, player)),
    assess: (match) => Promise.resolve(assess(match)),
  },
};

/** Only one pairing's programs run at a time, however many a tournament has. */
let seated: { labels: Pair<string>; programs: Pair<ProgramPlayer | undefined> } | undefined;

export async function closePrograms(): Promise<void> {
  const programs = seated?.programs ?? [];
  seated = undefined;
  await Promise.all(programs.map(async (program) => program?.close()));
}

async function programsFor(
  labels: Pair<string>,
  flags: ProgramFlags,
): Promise<Pair<ProgramPlayer | undefined>> {
  if (seated?.labels[0] === labels[0] && seated.labels[1] === labels[1]) return seated.programs;
  await closePrograms();
  if (!labels.some(programOf)) return [undefined, undefined];
  // Imported only here, so that a contest between built-in levels starts sooner.
  const { seatProgram } = await import("../programs/seat-program.js");
  const seat = (label: string): ProgramPlayer | undefined =>
    seatProgram(label, flags, forwardStderr);
  seated = { labels, programs: [seat(labels[0]), seat(labels[1])] };
  return seated.programs;
}

export async function playGames(task: SeriesTask): Promise<GameResult[]> {
  const { series, from, count } = task;
  const definition = await loadGame(task.source);
  const programs = await programsFor(series.players, task);
  const results: GameResult[] = [];
  for (let index = from; index < from + count; index++) {
    const { winner, record } = await playSeriesGame(definition, series, index, PORTS, programs);
    results.push({
      winner,
      forfeit: record.ending?.reason,
      record: task.wantsRecords ? record : undefined,
    });
  }
  return results;
}
