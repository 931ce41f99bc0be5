/** An outside chess engine's score for every position of some games. */
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Match } from "@games/core";
import { chess } from "@games/grid/chess";
import { importGame } from "@games/table";

const USUAL_NODES = 200_000;
/** lichess counts a mate, and any greater lead, as this many hundredths of a pawn. */
const MOST = 1000;

/** lichess's curve, from a score in hundredths of a pawn to a chance of winning in percent. */
export const pointsOf = (score: number): number => 100 / (1 + Math.exp(-0.00368208 * score));

export interface ScoredGame {
  /** For the mover of each position, the last one too, in hundredths of a pawn. */
  readonly scores: number[];
  /** Whether the engine would have played the same, for each move. */
  readonly agrees: boolean[];
}

export interface Engine {
  /** Takes the argument of UCI's `position`. */
  ask(position: string): Promise<{ score: number; move: string }>;
  quit(): void;
}

export function startEngine(command: string, nodes = USUAL_NODES): Engine {
  const engine = spawn(command, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  return {
    async ask(position) {
      engine.stdin.write(`position ${position}\ngo nodes ${nodes}\n`);
      let score = 0;
      while (true) {
        const next = await lines.next();
        if (next.done) throw new Error(`${command} ended`);
        const [, unit, value] = /score (cp|mate) (-?\d+) (?!\w+bound)/.exec(`${next.value} `) ?? [];
        if (unit === "cp") score = Math.max(-MOST, Math.min(MOST, Number(value)));
        if (unit === "mate") score = Number(value) > 0 ? MOST : -MOST;
        const [word, move = ""] = next.value.split(" ");
        if (word === "bestmove") return { score, move };
      }
    },
    quit: () => engine.stdin.end("quit\n"),
  };
}

async function scoreGame(engine: Engine, text: string, index: number): Promise<ScoredGame> {
  const { record } = await importGame(text, { index });
  const match = Match.resume(chess, { ...record, moves: [], ending: undefined });
  const scores: number[] = [];
  const agrees: boolean[] = [];
  for (const played of [...record.moves, undefined]) {
    const { score, move } = await engine.ask(chess.uciPosition?.(match.game) ?? "");
    scores.push(score);
    if (played === undefined) break;
    agrees.push(chess.notation.format(match.game, move) === played);
    match.play(played);
  }
  return { scores, agrees };
}

/** The scores take minutes, so they are kept beside the file. */
export async function scoreGames(file: string, command: string): Promise<ScoredGame[]> {
  const kept = `${file}.scores.json`;
  if (existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8")) as ScoredGame[];
  const text = readFileSync(file, "utf8");
  const { count } = await importGame(text);
  const engine = startEngine(command);
  const games: ScoredGame[] = [];
  for (let index = 1; index <= count; index++) games.push(await scoreGame(engine, text, index));
  engine.quit();
  writeFileSync(kept, JSON.stringify(games));
  return games;
}
