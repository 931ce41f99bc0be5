/** One search of `games uci`, on a thread of its own so that `stop` can be heard. */
import type { MessagePort } from "node:worker_threads";
import { createRandom } from "@games/core";
import type { ChessReport, ChessSearch } from "@games/grid/chess";
import { freshSeed } from "../io/seed.js";

export interface UciTask {
  readonly search: Omit<ChessSearch, "shouldStop" | "onDepth" | "random">;
  /** After this long it starts no new depth, and after `mostMs` it stops at once. */
  readonly aimMs: number;
  readonly mostMs: number;
  /** When `go` came, by `Date.now`, so that the thread's start-up counts against the time. */
  readonly askedAt: number;
  /** Shared with the main thread, which sets it to 1 to stop the search. */
  readonly stop: Int32Array;
  /** Takes the `info` lines. */
  readonly port: MessagePort;
}

function infoLine({ depth, nodes, line, score, mate }: ChessReport, ms: number): string {
  const scoreText = mate === undefined ? `cp ${score}` : `mate ${mate}`;
  const speed = Math.round((1000 * nodes) / Math.max(1, ms));
  return `info depth ${depth} score ${scoreText} nodes ${nodes} nps ${speed} time ${ms} pv ${line.join(" ")}`;
}

/** The best move, or undefined in a position that has none. */
export async function searchForUci({
  search,
  aimMs,
  mostMs,
  askedAt,
  stop,
  port,
}: UciTask): Promise<string | undefined> {
  const { searchChess } = await import("@games/grid/chess");
  const elapsed = (): number => Date.now() - askedAt;
  return searchChess({
    ...search,
    random: search.elo === undefined ? undefined : createRandom(freshSeed()),
    shouldStop: () => Atomics.load(stop, 0) === 1 || elapsed() >= mostMs,
    onDepth(report) {
      port.postMessage(infoLine(report, elapsed()));
      return elapsed() >= aimMs;
    },
  });
}
