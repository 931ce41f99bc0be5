/** How a review's grades of people's chess moves compare with a stronger engine's. */
import { readFileSync } from "node:fs";
import { isSerious, itemAt, judgeMove, Match, type ReviewedMove } from "@games/core";
import { chess } from "@games/grid/chess";
import { importGame } from "@games/table";
import { pointsOf, scoreGames, type ScoredGame } from "./engine-scores.js";
import type { BenchOptions } from "./measure.js";

/** lichess's thresholds, in percentage points of winning chance. */
const BLUNDER = 15;
const INACCURACY = 5;

function lostByEngine({ scores, agrees }: ScoredGame, ply: number): number {
  if (agrees[ply]) return 0;
  return pointsOf(itemAt(scores, ply)) - pointsOf(-itemAt(scores, ply + 1));
}

function tell(what: string, verdicts: readonly ReviewedMove[]): void {
  const marked = verdicts.filter(isSerious).length;
  const share = ((100 * marked) / verdicts.length).toFixed(1);
  console.log(`  ${what}: ${marked} of ${verdicts.length} are a mistake or a blunder (${share}%)`);
}

export async function benchGrades({ peer, pgn }: BenchOptions): Promise<void> {
  if (peer === undefined || pgn === undefined) {
    console.log("  needs --pgn <file of games> and --peer <a UCI engine>");
    return;
  }
  const text = readFileSync(pgn, "utf8");
  const moves: { lost: number; verdict: ReviewedMove }[] = [];
  for (const [at, scored] of (await scoreGames(pgn, peer)).entries()) {
    const { record } = await importGame(text, { index: at + 1 });
    const match = Match.resume(chess, { ...record, moves: [], ending: undefined });
    for (const [ply, move] of record.moves.entries()) {
      moves.push({ lost: lostByEngine(scored, ply), verdict: judgeMove(match, move) });
      match.play(move);
    }
  }
  const where = (holds: (lost: number) => boolean): ReviewedMove[] =>
    moves.filter(({ lost }) => holds(lost)).map(({ verdict }) => verdict);
  console.log(`  ${moves.length} moves`);
  tell(
    "the peer's blunders",
    where((lost) => lost >= BLUNDER),
  );
  tell(
    "its sound moves",
    where((lost) => lost < INACCURACY),
  );
}
