export const ENDED_BY: readonly Outcome["by"][] = [
  "rules",
  "resignation",
  "agreement",
  "time",
  "forfeit",
];

/** How a match ended. */
export interface Outcome {
  /** 0 for a draw. */
  readonly winner: 0 | 1 | 2;
  /** What ended it. A `forfeit` is a program's fault, such as an illegal move. */
  readonly by: "rules" | "resignation" | "agreement" | "time" | "forfeit";
}

/**
 * Whether a match can end so. An agreement is always a draw, and a resignation or forfeit never is.
 */
export function isPossible({ winner, by }: Outcome): boolean {
  if (by === "rules" || by === "time") return true;
  return by === "agreement" ? winner === 0 : winner !== 0;
}

/** The status line for a match that ended early. The game's own view has no text for that. */
export function statusOf({ winner, by }: Outcome): string {
  const loser = `Player ${winner === 1 ? 2 : 1}`;
  if (by === "resignation") return `${loser} resigned`;
  if (by === "time" && winner === 0) return "time ran out, but the other side could not have won";
  if (by === "time") return `${loser} ran out of time`;
  if (by === "forfeit") return `${loser} forfeited`;
  return "the players agreed to a draw";
}
