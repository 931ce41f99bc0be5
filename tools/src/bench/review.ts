import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createRandom, stringifyRecord, Match, playMatch } from "@games/core";
import { connectFour } from "@games/grid";
import { importGame } from "@games/table";
import { GAMES } from "../paths.js";
import { ENV, percentile, report, SCRATCH, timeProcess, type BenchOptions } from "./measure.js";

const USUAL_GAMES = 40;
const RANDOM_MOVES = 6;
const USUAL_CHESS_GAMES = 3;
const CHESS_PLIES = 80;

/** In a new data folder, since a kept review would take no time. */
function timeReview(file: string, ...flags: string[]): ReturnType<typeof timeProcess> {
  ENV.GAMES_HOME = mkdtempSync(path.join(SCRATCH, "home-"));
  return timeProcess([process.execPath, GAMES, "review", file, "--json", ...flags]);
}

/** Whole games of Connect Four, from random openings and then played by `medium`. */
export async function benchReview({ games = USUAL_GAMES }: BenchOptions): Promise<void> {
  const file = path.join(SCRATCH, "reviewed.json");
  const seconds: number[] = [];
  for (let seed = 0; seed < games; seed++) {
    const match = Match.start(connectFour, { seed });
    const random = createRandom(seed);
    while (match.moveCount < RANDOM_MOVES) match.play(random.pick(match.game.legalMoves()));
    await playMatch(match, ["medium", "medium"]);
    writeFileSync(file, stringifyRecord(match.record));
    const { ms, stdout } = timeReview(file);
    if (stdout.includes('"proven":false')) throw new Error(`a move of game ${seed} was not proven`);
    seconds.push(ms / 1000);
  }
  const [usual, worst] = [0.5, 1].map((share) => percentile(seconds, share).toFixed(1));
  report(`${games} whole reviews, all proven`, `half within ${usual} s, all within ${worst} s`);
}

/** The first 80 plies of each long enough game of a file, on every core and on one. */
export async function benchChessReview({
  pgn,
  games = USUAL_CHESS_GAMES,
}: BenchOptions): Promise<void> {
  if (pgn === undefined) {
    console.log("  needs --pgn <file of games>");
    return;
  }
  const text = readFileSync(pgn, "utf8");
  const file = path.join(SCRATCH, "reviewed.json");
  const { count } = await importGame(text);
  let reviewed = 0;
  for (let index = 1; index <= count && reviewed < games; index++) {
    const { record } = await importGame(text, { index });
    if (record.moves.length < CHESS_PLIES) continue;
    reviewed++;
    const moves = record.moves.slice(0, CHESS_PLIES);
    writeFileSync(file, stringifyRecord({ ...record, moves, ending: undefined, clock: undefined }));
    const all = timeReview(file);
    const one = timeReview(file, "--jobs", "1");
    if (all.stdout !== one.stdout) throw new Error(`game ${index} got two different reviews`);
    report(
      `game ${index}`,
      `${(all.ms / 1000).toFixed(1)} s, and the same in ${(one.ms / 1000).toFixed(1)} s on one core`,
    );
  }
}
