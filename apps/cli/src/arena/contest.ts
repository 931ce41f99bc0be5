/** Shares out the games of an arena or a tournament among threads, and counts the results. */
import { availableParallelism } from "node:os";
import type { AnyDefinition, ChosenOptions } from "@games/core";
import { allPairs, scoreOf, type PlayerPair, type Score, type TimeControl } from "@games/table";
import { checkPlayer, HUMAN, programOf } from "@games/table/internal";
import { sayOnStderr } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { catchSuspension } from "../io/time.js";
import type { ProgramFlags } from "../programs/flags.js";
import { Pool } from "../workers/pool.js";
import type { GameResult } from "../workers/series-task.js";
import { RecordFolder } from "./records.js";

export interface ContestFlags extends ProgramFlags {
  /** For each pairing. */
  readonly games: number;
  readonly seed?: number;
  readonly opening?: number;
  readonly jobs?: number;
  readonly json?: true;
  readonly records?: string;
  readonly clock?: TimeControl;
}

export interface Contest {
  readonly source: string;
  readonly definition: AnyDefinition;
  readonly choices: ChosenOptions;
  readonly seed: number;
  /** Every two of them meet. */
  readonly players: readonly string[];
  readonly flags: ContestFlags;
}

/** One pairing's results. */
interface Tally {
  readonly wins: [number, number];
  draws: number;
  /** The games that each side forfeited. They also count as the other side's wins. */
  readonly forfeits: [number, number];
}

interface TalliedPair extends PlayerPair {
  readonly tally: Tally;
}

export interface Pairing extends TalliedPair {
  /** The first player's score. */
  readonly score: Score;
}

/** Quick games are sent to a thread in batches, which grow until one takes about this long. */
const BATCH_MS = 50;
/** How many of each player's forfeits get a line of their own. */
const FORFEITS_TOLD = 5;

/** The contestant's label. Throws for a person, and for a player that the game does not have. */
export function checkContestant(definition: AnyDefinition, typed: string): string {
  const label = checkPlayer(definition, typed);
  if (label === HUMAN) throw new Error("the arena is for computer players; use games play");
  return label;
}

class ContestRun {
  readonly #contest: Contest;
  readonly #pairings: readonly TalliedPair[];
  readonly #folder: RecordFolder | undefined;
  readonly #progress: Progress;
  readonly #forfeitsTold = new Map<string, number>();
  /** Games are numbered from 0, through one pairing after another. */
  #nextGame = 0;

  constructor(contest: Contest) {
    const { definition, players, flags } = contest;
    this.#contest = contest;
    this.#pairings = allPairs(players).map((entrants) => ({
      ...entrants,
      tally: { wins: [0, 0], draws: 0, forfeits: [0, 0] },
    }));
    this.#folder =
      flags.records === undefined ? undefined : new RecordFolder(flags.records, definition.id);
    this.#progress = new Progress("games");
  }

  async run(): Promise<Pairing[]> {
    const { games, jobs = availableParallelism() } = this.#contest.flags;
    const total = games * this.#pairings.length;
    // A pool for each thread, since each thread has its own programs to close at the end.
    const threads = Array.from({ length: Math.min(jobs, total) }, () => new Pool(1));
    this.#progress.expect(total);
    try {
      await Promise.all(threads.map((thread) => this.#keepBusy(thread)));
    } finally {
      // After an error on one thread, this stops the others from taking more games.
      this.#nextGame = total;
      this.#progress.stop();
      await Promise.all(threads.map((thread) => thread.close()));
    }
    return this.#pairings.map((pairing) => {
      const { wins, draws } = pairing.tally;
      return { ...pairing, score: scoreOf(wins[0] + draws / 2, games) };
    });
  }

  async #keepBusy(thread: Pool): Promise<void> {
    const { source, definition, choices, seed, flags } = this.#contest;
    const { games, clock, moveTime, uciOption } = flags;
    const openingMoves = flags.opening ?? definition.openingMoves ?? 0;
    const wantsRecords = this.#folder !== undefined;
    let batch = 1;
    while (true) {
      const first = this.#nextGame;
      const pairing = this.#pairings[Math.floor(first / games)];
      if (!pairing) break;
      const from = first % games;
      // Each pairing starts with small batches, since its players may be far slower than the last
      // ones.
      const count = Math.min(batch, from + 1, games - from);
      this.#nextGame += count;

      const began = performance.now();
      const series = { players: pairing.players, choices, seed, openingMoves, clock };
      const task = { source, series, from, count, moveTime, uciOption, wantsRecords };
      const results = await thread.run("playGames", task);
      const wasQuick = performance.now() - began < BATCH_MS;
      batch = wasQuick ? 2 * count : Math.ceil(count / 2);
      results.forEach((result, at) => {
        this.#count(pairing, first + at + 1, result);
      });
      this.#progress.advance(count);
    }
    await thread.run("closePrograms");
  }

  #count({ players, tally }: TalliedPair, number: number, result: GameResult): void {
    const { winner, forfeit, record } = result;
    if (record) this.#folder?.save(number, record);
    if (winner === 0) tally.draws++;
    else tally.wins[winner === 1 ? 0 : 1]++;
    if (forfeit === undefined) return;
    const loser = winner === 1 ? 1 : 0;
    tally.forfeits[loser]++;
    this.#tellForfeit(players[loser], `Game ${number} is forfeited: ${forfeit}.`);
  }

  #tellForfeit(player: string, line: string): void {
    const told = (this.#forfeitsTold.get(player) ?? 0) + 1;
    this.#forfeitsTold.set(player, told);
    if (told > FORFEITS_TOLD) return;
    const ending = told === FORFEITS_TOLD ? " Any more of its forfeits are only counted." : "";
    this.#progress.around(() => {
      sayOnStderr(line + ending);
    });
  }
}

/** Plays all the games of a contest. Every pairing plays the same openings. */
export async function runContest(contest: Contest): Promise<Pairing[]> {
  const commands = contest.players.flatMap((player) => programOf(player)?.command ?? []);
  if (commands.length > 0) {
    // A missing program is reported at once, and not after an hour of the other players' games.
    const { checkCommand } = await import("../programs/command.js");
    commands.forEach(checkCommand);
    catchSuspension();
  }
  return new ContestRun(contest).run();
}
