/** What an analysis says of a move, in words and in a few characters. */
import type { RankedMove, ReviewedMove } from "@games/core";
import { describeProof } from "../advice.js";
import { percent } from "../text.js";

/** An estimate nearer to 0 than this is an even game. */
const EVEN = 0.25;
/** An estimate this much under the best one's makes no difference to a person. */
const AS_GOOD = 0.08;
const AS_LIKELY = 0.9;

/** A move's worth to its player. */
export interface Worth {
  readonly move: string;
  /** As people type it. */
  readonly text: string;
  /** To write on the board: "+4", "W3", "23%". */
  readonly short: string;
  /** "wins in 3". */
  readonly words: string;
  readonly outlook: "good" | "even" | "bad";
}

const signed = (value: number): string => `${value > 0 ? "+" : ""}${value}`;

function outlookOf({ proven, estimate = 0 }: RankedMove): Worth["outlook"] {
  if (proven) return ({ win: "good", draw: "even", loss: "bad" } as const)[proven.outcome];
  if (Math.abs(estimate) < EVEN) return "even";
  return estimate > 0 ? "good" : "bad";
}

function shortOf({ proven, score, chance, estimate }: RankedMove): string {
  if (chance !== undefined) return percent(chance);
  if (score !== undefined) return signed(score);
  if (proven?.outcome === "draw") return "=";
  if (proven) return `${proven.outcome === "win" ? "W" : "L"}${proven.moves ?? ""}`;
  return estimate === undefined ? "?" : signed(Math.round(100 * estimate));
}

function wordsOf(ranked: RankedMove): string {
  const { proven, chance, estimate } = ranked;
  if (proven) return describeProof(proven);
  if (chance !== undefined) return `has a chance of ${percent(chance)}`;
  if (estimate === undefined) return "is not judged";
  return { good: "looks good", even: "looks even", bad: "looks bad" }[outlookOf(ranked)];
}

export function worthOf(ranked: RankedMove): Worth {
  const { move, text } = ranked;
  return { move, text, short: shortOf(ranked), words: wordsOf(ranked), outlook: outlookOf(ranked) };
}

/** Whether a move keeps all that the best one does. */
export function isAsGood(tried: RankedMove, best: RankedMove): boolean {
  if (tried.move === best.move) return true;
  if (best.chance !== undefined) return (tried.chance ?? 0) >= AS_LIKELY * best.chance;
  if (best.proven || tried.proven) return tried.proven?.outcome === best.proven?.outcome;
  return (tried.estimate ?? -1) >= (best.estimate ?? 0) - AS_GOOD;
}

/** As in a book: `??` for a proven fault, and `?` for one that rests on estimates. */
export function faultSign(reviewed: ReviewedMove | undefined): string {
  if (!reviewed?.fault) return "";
  return reviewed.fault === "doubtful" ? "?" : "??";
}
