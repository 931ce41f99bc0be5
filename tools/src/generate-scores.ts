/**
 * `pnpm book:scores` writes the exact score of every early position of Connect Four.
 *
 * Only the positions of the last ply are solved. Similar positions come one after another, so each
 * finds much of its work already in the solver's table. The earlier scores follow from those.
 */
import { writeFileSync } from "node:fs";
import path from "node:path";
import {
  DRAW_CHARACTER,
  earlyPositions,
} from "../../packages/grid/src/connect-four/early-positions.js";
import {
  canonicalKey,
  drop,
  openColumns,
  type Position,
} from "../../packages/grid/src/connect-four/position.js";
import { ConnectFourSolver } from "../../packages/grid/src/connect-four/solver.js";
import { ROOT } from "./paths.js";

const PLIES = 5;
const LINE_LENGTH = 98;

const positions = earlyPositions(PLIES);
const last = positions.filter(({ position }) => position.ply === PLIES);
const solver = new ConnectFourSolver({ tableMegabytes: 1024 });
const scores = new Map<bigint, number>();

for (const { moves, key } of last) {
  scores.set(key, solver.solve(moves));
  if (scores.size % 100 !== 0) continue;
  const { user, system } = process.cpuUsage();
  const spent = `${((user + system) / 60e6).toFixed(1)} CPU minutes, ${(solver.nodes / 1e9).toFixed(1)} billion nodes`;
  console.log(`${scores.size} of ${last.length} positions: ${spent}`);
}

function scoreOf(position: Position): number {
  const { key } = canonicalKey(position);
  const known = scores.get(key);
  if (known !== undefined) return known;
  const score = Math.max(
    ...openColumns(position).map((column) => -scoreOf(drop(position, column))),
  );
  scores.set(key, score);
  return score;
}

const text = positions
  .map(({ position }) => String.fromCharCode(DRAW_CHARACTER + scoreOf(position)))
  .join("");
const lines = text.match(new RegExp(`.{1,${LINE_LENGTH}}`, "g")) ?? [];
writeFileSync(
  path.join(ROOT, "packages/grid/src/connect-four/score-table.ts"),
  "// Written by `pnpm book:scores`; early-positions.ts has the order and the format.\n" +
    `export const SCORED_PLIES = ${PLIES};\n` +
    `export const SCORE_TABLE = ${JSON.stringify(lines, null, 2)};\n`,
);
