/** A player of ours against an outside program, in the arena. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Match, parseRecord, type AnyDefinition, type GameRecord } from "@games/core";
import { loadBuiltInGame } from "@games/table";
import { ofSeat } from "@games/table/internal";
import { GAMES } from "../paths.js";
import { percentile, report, SCRATCH, timeProcess, type BenchOptions } from "./measure.js";

interface ArenaResult {
  readonly wins: readonly [number, number];
  readonly draws: number;
  readonly forfeits: readonly [number, number];
  readonly score: number;
  readonly interval: readonly [number, number];
}

const USUAL_GAMES = 40;
/** Chess has no random opening of its own, and more moves than these would often lose a piece. */
const USUAL_OPENING = 2;

/**
 * The time of each of a player's replies, read from the game's clock. The clock is there only for
 * this.
 */
function replyTimes(
  definition: AnyDefinition,
  record: GameRecord,
  player: string,
  opening: number,
): number[] {
  const { initialMs = 0, leftMs = [] } = record.clock ?? {};
  const before = new Map<number, number>();
  return Match.resume(definition, record)
    .log()
    .flatMap(({ seat }, ply) => {
      const left = leftMs[ply] ?? NaN;
      const ms = (before.get(seat) ?? initialMs) - left;
      before.set(seat, left);
      return ply >= opening && ofSeat(record.players, seat) === player ? [ms] : [];
    });
}

export async function benchVersus({
  game,
  peer,
  player = "best",
  games = USUAL_GAMES,
  seed = 1,
}: BenchOptions): Promise<void> {
  if (game === undefined || peer === undefined) {
    report("skipped", "it needs --game and --peer");
    return;
  }
  const definition = await loadBuiltInGame(game);
  const opening = definition.openingMoves ?? USUAL_OPENING;
  const folder = path.join(SCRATCH, "versus");
  const flags = {
    p1: player,
    p2: peer,
    games,
    seed,
    opening,
    jobs: 1,
    clock: 1440,
    "move-time": 600,
    records: folder,
  };
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const { stdout } = timeProcess([process.execPath, GAMES, "arena", game, ...args, "--json"]);
  const { wins, draws, forfeits, score, interval } = JSON.parse(stdout) as ArenaResult;
  if (forfeits[1] > 0) throw new Error(`the peer forfeited ${forfeits[1]} games`);

  const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
  report(
    `${player} against the peer`,
    `${percent(score)} (${interval.map(percent).join(" to ")}): ${wins[0]} won, ${draws} drawn, ${wins[1]} lost`,
  );
  const times = readdirSync(folder).flatMap((name) => {
    const record = parseRecord(readFileSync(path.join(folder, name), "utf8"));
    return replyTimes(definition, record, player, opening);
  });
  report(
    `${player} replies`,
    `95% within ${percentile(times, 0.95)} ms, all within ${percentile(times, 1)} ms`,
  );
}
