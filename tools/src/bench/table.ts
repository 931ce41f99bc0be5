/** Bots and statistics, both through the built `games`. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringifyRecord, parseRecord, type GameRecord } from "@games/core";
import { GAME_IDS } from "@games/table";
import { GAMES, ROOT } from "../paths.js";
import { ENV, report, SCRATCH, timeProcess, type Run } from "./measure.js";

const BOT_GAMES = [
  ["tic-tac-toe", 2000],
  ["connect-four", 1000],
  ["othello", 300],
  ["battleship", 100],
  ["chess", 20],
] as const;
/** These add up to 5,000 games. Chess has few, since each takes a hundred times as long to play. */
const [CHESS_GAMES, OTHER_GAMES] = [30, 710];

function arena(
  game: string,
  players: readonly [string, string],
  count: number,
  ...more: string[]
): Run {
  const [p1, p2] = players;
  const args = ["arena", game, "--p1", p1, "--p2", p2, "--games", `${count}`, "--seed", "1"];
  return timeProcess([process.execPath, GAMES, ...args, ...more]);
}

function recordsIn(folder: string): GameRecord[] {
  return readdirSync(folder).map((name) =>
    parseRecord(readFileSync(path.join(folder, name), "utf8")),
  );
}

/** Both sides are the example's random bot, so every move crosses a pipe. Start-up is included. */
export function benchBots(): void {
  const bot = `bot:python3 "${path.join(ROOT, "examples/bots/random_bot.py")}"`;
  for (const [game, count] of BOT_GAMES) {
    const folder = path.join(SCRATCH, `bots-${game}`);
    const { ms } = arena(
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

export function benchStats(): void {
  const played = path.join(SCRATCH, "played");
  for (const game of GAME_IDS) {
    arena(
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
  const time = (label: string): void => {
    report(label, `${(timeProcess([process.execPath, GAMES, "stats"]).ms / 1000).toFixed(2)} s`);
  };
  fill(records);
  time(`${records.length} games of all kinds`);
  fill(records.map((record) => ({ ...record, ending: undefined })));
  time("the same, saved without an ending");
}
