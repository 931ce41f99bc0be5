/** The arguments of UCI's `position` and `go` commands. */
import type { UciTask } from "../workers/uci-task.js";

export interface UciPosition {
  readonly fen: string | undefined;
  readonly moves: readonly string[];
}

export interface Go extends Pick<UciTask, "search" | "aimMs" | "mostMs"> {
  /** The answer must then wait for `stop`, however soon the search ends. */
  readonly isInfinite: boolean;
}

/** For the answer to reach the other program. */
const LAG_MS = 30;
/** The time that is left is shared among this many moves, unless `movestogo` says fewer. */
const MOVES_EXPECTED = 30;
/** How much of the increment a move may use. */
const INCREMENT_SHARE = 0.75;
/** How deep `go mate N` searches for each of the N moves. */
const DEPTH_PER_MATING_MOVE = 4;
const MOVE = /^[a-h][1-8][a-h][1-8][qrbn]?$/;

export function parsePosition(words: readonly string[]): UciPosition {
  const movesAt = words.includes("moves") ? words.indexOf("moves") : words.length;
  const [kind, ...fields] = words.slice(0, movesAt);
  if (kind !== "startpos" && kind !== "fen") throw new Error("position needs startpos or fen");
  return { fen: kind === "fen" ? fields.join(" ") : undefined, moves: words.slice(movesAt + 1) };
}

function isWhiteToMove({ fen, moves }: UciPosition): boolean {
  const whiteStarts = fen?.split(" ")[1] !== "b";
  return whiteStarts === (moves.length % 2 === 0);
}

export function parseGo(words: readonly string[], position: UciPosition): Go {
  const numberAfter = (name: string): number | undefined => {
    const value = words.includes(name) ? Number(words[words.indexOf(name) + 1]) : undefined;
    if (Number.isNaN(value)) throw new Error(`${name} needs a number`);
    return value;
  };
  const colour = isWhiteToMove(position) ? "w" : "b";
  const leftMs = numberAfter(`${colour}time`);
  const moveMs = numberAfter("movetime");
  const mate = numberAfter("mate");
  const maxNodes = numberAfter("nodes");
  const mateDepth = mate === undefined ? undefined : DEPTH_PER_MATING_MOVE * mate;
  const maxDepth = numberAfter("depth") ?? mateDepth;

  let aimMs = Infinity;
  let mostMs = moveMs ?? Infinity;
  if (leftMs !== undefined) {
    const movesToGo = numberAfter("movestogo") ?? MOVES_EXPECTED;
    const movesLeft = Math.max(1, Math.min(MOVES_EXPECTED, movesToGo));
    const incrementMs = numberAfter(`${colour}inc`) ?? 0;
    const share = leftMs / movesLeft + INCREMENT_SHARE * incrementMs;
    // A new depth takes about as long as all before it, so none starts after half of the share.
    aimMs = share / 2;
    mostMs = Math.min(mostMs, 2 * share, leftMs / 2 - LAG_MS);
  }
  const candidates = words.includes("searchmoves")
    ? words.filter((word) => MOVE.test(word))
    : undefined;
  const hasLimit = [leftMs, moveMs, maxNodes, maxDepth].some((limit) => limit !== undefined);
  return {
    search: {
      ...position,
      maxNodes,
      maxDepth: maxDepth === undefined ? undefined : Math.max(1, maxDepth),
      candidates,
    },
    aimMs,
    mostMs,
    isInfinite: words.includes("infinite") || !hasLimit,
  };
}
