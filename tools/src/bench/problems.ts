/** Positions whose answers are known: chess tactics and Othello endgames. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Match } from "@games/core";
import { chess } from "@games/grid/chess";
import { GAMES, OUTSIDE_CASES } from "../paths.js";
import { race, report, SCRATCH, timeProcess, type BenchOptions, type Run } from "./measure.js";

const MOST_EMPTIES = 22;
const ENDGAME_FILES = ["1-19", "20-39", "40-59"].map((range) => `othello/fforum-${range}.obf`);

/** The lines of a file of cases. If the file is missing, it reports that and returns none. */
function linesOf(name: string): string[] {
  const file = path.join(OUTSIDE_CASES, name);
  if (existsSync(file)) return readFileSync(file, "utf8").trim().split(/\r?\n/);
  report(name, `skipped: ${file} is not there`);
  return [];
}

export function benchTactics(): void {
  const lines = linesOf("chess/win-at-chess.epd");
  const solved = lines.filter((line) => {
    const fen = `${line.split(/\s+/, 4).join(" ")} 0 1`;
    const answers = /\bbm (.*?);/.exec(line)?.[1]?.split(" ") ?? [];
    const match = Match.start(chess, { seed: 1, choices: { fen } });
    const { move } = match.decide("best");
    return answers.some((answer) => chess.notation.format(match.game, answer) === move);
  });
  report("Win at Chess, best", `${solved.length} of ${lines.length}`);
}

/** The peer is given the file's path. */
export function benchEndgames({ peer }: BenchOptions): void {
  const lines = ENDGAME_FILES.flatMap(linesOf).filter(
    (line) => line.slice(0, 64).replace(/[^-]/g, "").length <= MOST_EMPTIES,
  );
  const file = path.join(SCRATCH, "endgames.obf");
  writeFileSync(file, `${lines.join("\n")}\n`);
  const ours = (): Run => {
    const run = timeProcess([process.execPath, GAMES, "solve", "othello", file, "--jobs", "1"]);
    const leads = run.stdout.split("\n").map((line) => Number(line.split(" ")[2]));
    const wrong = lines.find((line, at) => Number(/:([-+]\d+)/.exec(line)?.[1]) !== leads[at]);
    if (wrong !== undefined) throw new Error(`the wrong lead for ${wrong}`);
    return run;
  };
  const { own = NaN, other } = race<string>(1, {
    own: ours,
    ...(peer !== undefined && {
      other: () => timeProcess(["sh", "-c", `${peer} "$1"`, "sh", file]),
    }),
  });
  const ratio = other === undefined ? "" : `, ${(own / other).toFixed(2)} × the peer's time`;
  report(`${lines.length} endgames, all exact, one thread`, `${(own / 1000).toFixed(1)} s${ratio}`);
}
