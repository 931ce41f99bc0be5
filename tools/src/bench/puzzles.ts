/** Whether a deeper search agrees with the answers that puzzles accept. */
import { readFileSync } from "node:fs";
import {
  analyse,
  isSerious,
  judgeMove,
  Match,
  winningChance,
  type AnyDefinition,
  type GameRecord,
} from "@games/core";
import { importGame, loadBuiltInGame, thinkingTasks } from "@games/table";
import { pointsOf, startEngine, type Engine } from "./engine-scores.js";
import type { BenchOptions } from "./measure.js";

const USUAL_PUZZLES = 20;
const PEER_NODES = 500_000;
/** Without a peer, our own search is given this many times its usual budget. */
const DEEPER = 8;
/** Only this many of the engine's best moves are tried. The others would not be accepted anyway. */
const CANDIDATES = 5;
/** A move is a mistake if it loses this many percentage points of winning chance. */
const MISTAKE = 10;

/** How many percentage points of winning chance each of the moves loses. */
type Check = (match: Match, moves: readonly string[]) => Promise<number[]>;

const positionOf = ({ definition, game }: Match): string => definition.uciPosition?.(game) ?? "";

function checkByPeer(peer: Engine): Check {
  return async (match, moves) => {
    const best = await peer.ask(positionOf(match));
    const losses: number[] = [];
    for (const move of moves) {
      match.play(move);
      const { score } = await peer.ask(positionOf(match));
      losses.push(pointsOf(best.score) - pointsOf(-score));
      match.undo();
    }
    return losses;
  };
}

const checkByDeeperSearch: Check = (match, moves) => {
  const ranked = analyse(match, { effort: DEEPER });
  const points = new Map(
    ranked.map((each) => [each.move, 100 * (winningChance(match.definition, each) ?? NaN)]),
  );
  const best = Math.max(...points.values());
  return Promise.resolve(moves.map((move) => best - (points.get(move) ?? NaN)));
};

function acceptedMoves(match: Match): string[] {
  const candidates = analyse(match).slice(0, CANDIDATES);
  return candidates
    .map(({ move }) => move)
    .filter((move) => !judgeMove(match, move, { isThorough: true }).grade);
}

async function* computersPuzzles(game: string): AsyncGenerator<GameRecord> {
  const tasks = thinkingTasks(loadBuiltInGame);
  for (let seed = 1; ; seed++) {
    const record = await tasks.findPuzzle({ game, seed });
    if (record) yield record;
  }
}

/** The positions in which people made a mistake, as a practice finds them in a player's games. */
async function* peoplesPuzzles(chess: AnyDefinition, file: string): AsyncGenerator<GameRecord> {
  const text = readFileSync(file, "utf8");
  const { count } = await importGame(text);
  for (let index = 1; index <= count; index++) {
    const { record } = await importGame(text, { index });
    const match = Match.resume(chess, { ...record, moves: [], ending: undefined });
    for (const move of record.moves) {
      const isMistake = (isThorough: boolean): boolean =>
        isSerious(judgeMove(match, move, { isThorough }));
      if (isMistake(false) && isMistake(true)) yield match.record;
      match.play(move);
    }
  }
}

export async function benchPuzzles(options: BenchOptions): Promise<void> {
  const { game = "chess", pgn, peer, games = USUAL_PUZZLES } = options;
  const definition = await loadBuiltInGame(game);
  const engine = peer === undefined ? undefined : startEngine(peer, PEER_NODES);
  const check = engine ? checkByPeer(engine) : checkByDeeperSearch;
  const puzzles = pgn === undefined ? computersPuzzles(game) : peoplesPuzzles(definition, pgn);
  const losses: number[] = [];
  let count = 0;
  for await (const record of puzzles) {
    const match = Match.resume(definition, record);
    losses.push(...(await check(match, acceptedMoves(match))));
    if (++count === games) break;
  }
  engine?.quit();
  const wrong = losses.filter((lost) => !(lost < MISTAKE)).length;
  const worst = Math.max(...losses).toFixed(1);
  console.log(`  ${count} puzzles accept ${losses.length} moves`);
  console.log(`  the check calls ${wrong} a mistake; the worst loses ${worst} points of 100`);
}
