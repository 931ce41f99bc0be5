/** The arena, bots and statistics, each through the built `games`. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringifyRecord, parseRecord, type GameRecord } from "@games/core";
import { GAME_IDS } from "@games/table";
import { GAMES, ROOT } from "../paths.js";
import { ENV, race, report, SCRATCH, timeProcess, type BenchOptions, type Run } from "./measure.js";

const ARENAS = [
  ["tic-tac-toe", "easy", "easy", 20_000],
  ["connect-four", "easy", "medium", 2000],
  ["battleship", "easy", "medium", 200],
  ["othello", "easy", "medium", 200],
] as const;
const BOT_GAMES = [
  ["tic-tac-toe", 2000],
  ["connect-four", 1000],
  ["othello", 300],
  ["battleship", 100],
  ["chess", 20],
] as const;
/** They make 5,000. Chess games are few, since each takes a hundred times as long to play. */
const [CHESS_GAMES, OTHER_GAMES] = [30, 710];

function arena(
  program: string,
  game: string,
  players: readonly [string, string],
  count: number,
  ...more: string[]
): Run {
  const [p1, p2] = players;
  const args = ["arena", game, "--p1", p1, "--p2", p2, "--games", `${count}`, "--seed", "1"];
  return timeProcess([process.execPath, program, ...args, ...more]);
}

function recordsIn(folder: string): GameRecord[] {
  return readdirSync(folder).map((name) =>
    parseRecord(readFileSync(path.join(folder, name), "utf8")),
  );
}

export function benchArena({ baselineGames }: BenchOptions): void {
  for (const [game, p1, p2, count] of ARENAS) {
    const own = (): Run => arena(GAMES, game, [p1, p2], count);
    const label = `${game}, ${count} games`;
    if (baselineGames === undefined) {
      report(label, `${race(3, { own }).own.toFixed(0)} ms`);
      continue;
    }
    const times = race(7, { own, baseline: () => arena(baselineGames, game, [p1, p2], count) });
    report(
      label,
      `${times.own.toFixed(0)} ms: ${(times.own / times.baseline).toFixed(2)} × the baseline`,
    );
  }
}

/** Both sides are the example's random bot, so every move crosses a pipe. Start-up is included. */
export function benchBots(): void {
  const bot = `bot:python3 "${path.join(ROOT, "examples/bots/random_bot.py")}"`;
  for (const [game, count] of BOT_GAMES) {
    const folder = path.join(SCRATCH, `bots-${game}`);
    const { ms } = arena(
      GAMES,
      game,
      [bot, bot],
      count,
      "--jobs",
      "1",
      "--opening",
      "0",
      "--records",
      folder,
    );
    const moves = recordsIn(folder).reduce((sum, record) => sum + record.moves.length, 0);
    report(`${game}, one thread`, `${((1000 * moves) / ms).toFixed(0)} moves a second`);
  }
}

export function benchStats({ baselineGames }: BenchOptions): void {
  const played = path.join(SCRATCH, "played");
  for (const game of GAME_IDS) {
    arena(
      GAMES,
      game,
      ["easy", "easy"],
      game === "chess" ? CHESS_GAMES : OTHER_GAMES,
      "--records",
      played,
    );
  }
  const records = recordsIn(played).map((record): GameRecord => ({
    ...record,
    players: ["human", "easy"],
  }));

  const home = path.join(SCRATCH, "home");
  const fill = (games: readonly GameRecord[]): void => {
    rmSync(home, { recursive: true, force: true });
    mkdirSync(path.join(home, "finished"), { recursive: true });
    games.forEach((record, at) => {
      writeFileSync(path.join(home, "finished", `${at}.json`), stringifyRecord(record));
    });
  };
  ENV.GAMES_HOME = home;
  const time = (label: string, program = GAMES): void => {
    report(label, `${(timeProcess([process.execPath, program, "stats"]).ms / 1000).toFixed(2)} s`);
  };
  fill(records);
  time(`${records.length} games of all kinds`);
  if (baselineGames !== undefined) time("the baseline", baselineGames);
  fill(records.map((record) => ({ ...record, ending: undefined })));
  time("saved without an ending, the first time");
  time("and the second");
}
