/** Whether a stronger engine agrees with the answers that chess puzzles accept. */
import { analyse, judgeMove, Match, type GameRecord } from "@games/core";
import { chess } from "@games/grid/chess";
import { loadBuiltInGame, thinkingTasks } from "@games/table";
import { pointsOf, startEngine, type Engine } from "./engine-scores.js";
import type { BenchOptions } from "./measure.js";

const USUAL_PUZZLES = 20;
const NODES = 500_000;
/** Only so many of the engine's own first choices have any hope of being accepted. */
const CANDIDATES = 3;
/** In points of 100. */
const MISTAKE = 10;

const positionOf = ({ definition, game }: Match): string => definition.uciPosition?.(game) ?? "";

/** For each accepted answer, the points that it loses in the peer's eyes. */
async function lossesOfAccepted(record: GameRecord, peer: Engine): Promise<number[]> {
  const match = Match.resume(chess, record);
  const best = await peer.ask(positionOf(match));
  const losses: number[] = [];
  for (const { move } of analyse(match).slice(0, CANDIDATES)) {
    if (judgeMove(match, move, { isThorough: true }).grade) continue;
    match.play(move);
    const { score } = await peer.ask(positionOf(match));
    losses.push(pointsOf(best.score) - pointsOf(-score));
    match.undo();
  }
  return losses;
}

export async function benchPuzzles({ peer, games = USUAL_PUZZLES }: BenchOptions): Promise<void> {
  if (peer === undefined) {
    console.log("  needs --peer <a UCI engine>");
    return;
  }
  const tasks = thinkingTasks(loadBuiltInGame);
  const engine = startEngine(peer, NODES);
  const puzzles: number[][] = [];
  for (let seed = 1; puzzles.length < games; seed++) {
    const record = await tasks.findPuzzle({ game: "chess", seed });
    if (record) puzzles.push(await lossesOfAccepted(record, engine));
  }
  engine.quit();
  const losses = puzzles.flat();
  const wrong = losses.filter((lost) => lost >= MISTAKE).length;
  console.log(
    `  ${games} puzzles accept ${losses.length} moves, of which the peer calls ${wrong} a mistake`,
  );
}
