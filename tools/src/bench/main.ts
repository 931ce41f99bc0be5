import { availableParallelism, cpus } from "node:os";
import { Argument, program } from "commander";
import {
  benchHiding,
  benchLearning,
  benchLowerLevels,
  benchReplies,
  benchShooting,
} from "./battleship.js";
import { benchConnectFour, benchPlayouts } from "./connect-four.js";
import { benchCheck, benchGrade } from "./grader.js";
import { benchGrades } from "./grades.js";
import { benchJudge } from "./judge.js";
import type { BenchOptions } from "./measure.js";
import { benchNetwork } from "./network.js";
import { benchPerft, LADDERS } from "./other-games.js";
import { benchEndgames, benchTactics } from "./problems.js";
import { benchPuzzles } from "./puzzles.js";
import { benchChessReview, benchReview } from "./review.js";
import { benchSandbox } from "./sandbox.js";
import { benchServe, benchServeMemory } from "./serve.js";
import { benchStartUp } from "./start-up.js";
import { benchSize } from "./size.js";
import { benchSolver } from "./solver.js";
import { benchBots, benchStats } from "./table.js";
import { benchVersus } from "./versus.js";

const BENCHMARKS: Record<string, (options: BenchOptions) => void | Promise<void>> = {
  judge: benchJudge,
  check: benchCheck,
  grade: benchGrade,
  sandbox: benchSandbox,
  serve: benchServe,
  "serve-memory": benchServeMemory,
  solver: benchSolver,
  playouts: benchPlayouts,
  "connect-four": benchConnectFour,
  battleship: benchShooting,
  "battleship-levels": benchLowerLevels,
  "battleship-hiding": benchHiding,
  "battleship-learning": benchLearning,
  "battleship-replies": benchReplies,
  review: benchReview,
  "review-chess": benchChessReview,
  grades: benchGrades,
  puzzles: benchPuzzles,
  versus: benchVersus,
  tactics: benchTactics,
  endgames: benchEndgames,
  bots: benchBots,
  stats: benchStats,
  "start-up": benchStartUp,
  size: benchSize,
  network: benchNetwork,
  perft: benchPerft,
  ...LADDERS,
};

program
  .name("pnpm bench")
  .addArgument(new Argument("[names...]", "all when absent").choices(Object.keys(BENCHMARKS)))
  .option(
    "--peer <command>",
    "for solver and endgames, another solver; for versus, a player; for grades and puzzles, a UCI engine",
  )
  .option("--pgn <file>", "games of chess that people played, for grades, puzzles and review-chess")
  .option("--game <id>", "for versus and puzzles")
  .option("--player <player>", "ours, for versus (default: best)")
  .option("--solutions <dir>", "a class of real solutions to the exam, to time grade on")
  .option(
    "--games <n>",
    "games for each figure (default: 30000 of Battleship, 40 in versus)",
    Number,
  )
  .option("--seed <n>", "for those games (default: a fresh one)", Number)
  .parse();

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model ?? "CPU"}`);
for (const name of program.args.length > 0 ? program.args : Object.keys(BENCHMARKS)) {
  console.log(name);
  try {
    await BENCHMARKS[name]?.(program.opts());
  } catch (error) {
    console.error(`  ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
