import { writeFileSync } from "node:fs";
import path from "node:path";
import { createRandom, stringifyRecord, Match, playMatch } from "@games/core";
import { connectFour } from "@games/grid";
import { GAMES } from "../paths.js";
import { percentile, report, SCRATCH, timeProcess, type BenchOptions } from "./measure.js";

const USUAL_GAMES = 40;
const RANDOM_MOVES = 6;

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
    const { ms, stdout } = timeProcess([process.execPath, GAMES, "review", file, "--json"]);
    if (stdout.includes('"proven":false')) throw new Error(`a move of game ${seed} was not proven`);
    seconds.push(ms / 1000);
  }
  const [usual, worst] = [0.5, 1].map((share) => percentile(seconds, share).toFixed(1));
  report(`${games} whole reviews, all proven`, `half within ${usual} s, all within ${worst} s`);
}
