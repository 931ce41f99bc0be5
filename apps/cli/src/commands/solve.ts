import { loadGame } from "../catalog.js";
import { readLines } from "../io/input.js";
import { reportBadInput, say } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { Pool } from "../workers/pool.js";

export interface SolveFlags {
  readonly jobs?: number;
}

/**
 * How many lines may be read ahead. It is enough to keep all threads busy while one solves a hard
 * position, and it limits the memory that is used.
 */
const READ_AHEAD = 2048;

export async function solve(
  game: string,
  file: string | undefined,
  { jobs }: SolveFlags,
): Promise<void> {
  const definition = await loadGame(game);
  if (!definition.createSolver) throw new Error(`${definition.title} has no solver`);
  const isTyped = file === undefined && process.stdin.isTTY;
  if (isTyped) process.stderr.write("Waiting for positions, one a line.\n");

  const pool = new Pool(jobs);
  const progress = new Progress("positions", !isTyped);
  // Each settles once its line, and so every line before it, has been printed.
  const printed: Promise<void>[] = [];
  try {
    for await (const { text, number } of readLines(file)) {
      if (text.trim() === "") continue;
      progress.expect();
      const solved = pool.run("solve", { game, line: text }).finally(() => {
        progress.advance();
      });
      const done = Promise.all([solved, printed.at(-1)]).then(([result]) => {
        if (!result) return;
        progress.around(() => {
          if ("score" in result) say(`${result.position} ${result.score}`);
          else reportBadInput(`line ${number}: ${result.fault}`);
        });
      });
      // `done` is awaited only later. Without a handler now, a rejection would make Node end the
      // program.
      done.catch(() => undefined);
      printed.push(done);
      if (printed.length > READ_AHEAD) await printed.shift();
    }
  } finally {
    await Promise.allSettled(printed);
    progress.stop();
    await pool.close();
  }
  await printed.at(-1);
}
