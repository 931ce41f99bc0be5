/**
 * `pnpm book 1` and `pnpm book 2` write the opening book of Connect Four's `best` for each seat.
 *
 * From the start, the book takes its own move and then every reply, so it holds only positions that
 * `best` can reach. A line ends where the solver, from an empty table, settles the position with
 * a quarter of the budget that it has in play.
 */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { Kernel } from "../../packages/grid/src/connect-four/kernel.js";
import {
  canonicalKey,
  drop,
  isWon,
  openColumns,
  parsePosition,
} from "../../packages/grid/src/connect-four/position.js";
import {
  Proof,
  REPLY_NODES,
  REPLY_TABLE_MEGABYTES,
} from "../../packages/grid/src/connect-four/proof.js";
import { ROOT } from "./paths.js";

const SIGNS = { win: "+", draw: "=", loss: "-" };

const deep = new Kernel(1024);
const inPlay = new Kernel(REPLY_TABLE_MEGABYTES);

function needsBook(moves: string): boolean {
  inPlay.clear();
  const proof = new Proof(
    inPlay,
    parsePosition(moves),
    inPlay.stopper({ maxNodes: REPLY_NODES / 4 }),
  );
  proof.settle();
  return proof.outcome === undefined;
}

/** The moves, then the book's move, then its outcome's sign. */
function entryFor(moves: string): string {
  const proof = new Proof(deep, parsePosition(moves), () => false);
  proof.settle();
  if (proof.outcome === "loss") proof.refine();
  if (proof.column === undefined || proof.outcome === undefined) {
    throw new Error(`no proof for ${moves}`);
  }
  return `${moves}${proof.column + 1}${SIGNS[proof.outcome]}`;
}

/** Every reply to the lines, one of each transposition and mirror image. */
function replies(lines: string[]): string[] {
  const distinct = new Map<bigint, string>();
  for (const moves of lines) {
    const position = parsePosition(moves);
    for (const column of openColumns(position)) {
      const next = drop(position, column);
      const { key } = canonicalKey(next);
      if (!isWon(next) && !distinct.has(key)) distinct.set(key, `${moves}${column + 1}`);
    }
  }
  return [...distinct.values()];
}

function write(name: string, entries: string[]): void {
  const rows = entries.join(" ").replace(/(.{1,99})(?: |$)/g, "$1\n");
  writeFileSync(
    path.join(ROOT, `packages/grid/src/connect-four/book-${name}.ts`),
    `// Written by \`pnpm book\`; book.ts has the format.\n` +
      `export const ${name.toUpperCase()}_SEAT_BOOK = \`\n${rows}\` as string;\n`,
  );
}

const seat = process.argv[2];
if (seat === "1" || seat === "2") {
  const name = seat === "1" ? "first" : "second";
  const entries: string[] = [];
  let frontier = seat === "1" ? [""] : replies([""]);
  for (let ply = Number(seat) - 1; frontier.length > 0; ply += 2) {
    const level = frontier.filter(needsBook).map(entryFor);
    entries.push(...level);
    const minutes = (process.cpuUsage().user / 60e6).toFixed(1);
    console.log(
      `ply ${ply}: ${level.length} of ${frontier.length} positions, ${minutes} CPU minutes so far`,
    );
    frontier = replies(level.map((entry) => entry.slice(0, -1)));
  }
  write(name, entries);
} else {
  console.error("usage: pnpm book 1|2");
  process.exitCode = 2;
}
