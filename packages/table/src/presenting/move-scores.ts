/** What an analysis says of a move, in words and in a few characters. */
import { gradeOf, winningChance, type AnyDefinition, type RankedMove } from "@games/core";
import { percent } from "@games/core/text";
import { describeProof } from "../playing/advice.js";

/** An estimate nearer to 0 than this is an even game. */
const EVEN = 0.25;
/**
 * A move counts as good as the best one if its chance is at least this share of the best chance.
 */
const AS_LIKELY = 0.9;

/** A move's score for the player who makes it, ready to show. */
export interface MoveScore {
  /** In the game's own spelling. */
  readonly move: string;
  /** As people type it. */
  readonly text: string;
  /** To write on the board: "+4", "W3", "23%". */
  readonly short: string;
  /** To follow the move in a sentence: "wins in 3". */
  readonly words: string;
  /** How good the position after it is for its player. A screen chooses a colour by this. */
  readonly outlook: "good" | "even" | "bad";
}

const PROVEN_OUTLOOKS = { win: "good", draw: "even", loss: "bad" } as const;

const signed = (value: number): string => `${value > 0 ? "+" : ""}${value}`;

function outlookOf({ proven, estimate = 0 }: RankedMove): MoveScore["outlook"] {
  if (proven) return PROVEN_OUTLOOKS[proven.outcome];
  if (Math.abs(estimate) < EVEN) return "even";
  return estimate > 0 ? "good" : "bad";
}

function shortOf(
  { coach }: AnyDefinition,
  { proven, score, chance, estimate }: RankedMove,
): string {
  if (chance !== undefined) return percent(chance);
  if (score !== undefined) {
    const inOwnUnit = coach?.describeScore?.(score) ?? "";
    // "+5.8" fits on a cell, and "12 discs ahead" does not.
    return inOwnUnit === "" || inOwnUnit.includes(" ") ? signed(score) : inOwnUnit;
  }
  if (proven?.outcome === "draw") return "=";
  if (proven) {
    const letter = proven.outcome === "win" ? "W" : "L";
    return `${letter}${proven.moves ?? ""}`;
  }
  return estimate === undefined ? "?" : signed(Math.round(100 * estimate));
}

function wordsOf(ranked: RankedMove): string {
  const { proven, chance, estimate } = ranked;
  if (proven) return describeProof(proven);
  if (chance !== undefined) return `has a chance of ${percent(chance)}`;
  if (estimate === undefined) return "is not judged";
  return `looks ${outlookOf(ranked)}`;
}

export function moveScoreOf(definition: AnyDefinition, ranked: RankedMove): MoveScore {
  const { move, text } = ranked;
  return {
    move,
    text,
    short: shortOf(definition, ranked),
    words: wordsOf(ranked),
    outlook: outlookOf(ranked),
  };
}

/** Whether a move is the best one, or so close to it that the difference does not matter. */
export function isAsGood(definition: AnyDefinition, tried: RankedMove, best: RankedMove): boolean {
  if (tried.move === best.move) return true;
  if (best.chance !== undefined) return (tried.chance ?? 0) >= AS_LIKELY * best.chance;
  // A move that has no score counts as a loss, so it is never praised by mistake.
  const lost = (winningChance(definition, best) ?? 0.5) - (winningChance(definition, tried) ?? 0);
  return gradeOf(100 * lost) === undefined;
}
