/** How good a position is for a player, as a chance of winning and in words. */
import { negated, OUTCOME_VALUES, REVERSED } from "../analysis.js";
import type { AnyDefinition } from "../definition.js";
import type { AnalysedMove } from "../opponents/opponent.js";
import { percent } from "../text/numbers.js";

/** How good a position is for one player: a proven outcome, a score or an estimate. */
export type Prospects = Pick<AnalysedMove, "proven" | "score" | "estimate">;

/** The same position for the other player. */
export function reversed({ proven, score, estimate }: Prospects): Prospects {
  const theirs = proven && { ...proven, outcome: REVERSED[proven.outcome] };
  return { proven: theirs, score: negated(score), estimate: negated(estimate) };
}

/** From 0 to 1, with a draw as half. Undefined where nothing is known. */
export function winningChance(
  { coach }: AnyDefinition,
  { proven, score, estimate }: Prospects,
): number | undefined {
  if (proven) return (1 + OUTCOME_VALUES[proven.outcome]) / 2;
  if (score !== undefined && coach?.winningChance) return coach.winningChance(score);
  return estimate === undefined ? undefined : (1 + estimate) / 2;
}

/** "+5.8", "mate in 4", "12 discs ahead" or "62% to win". Undefined where nothing is known. */
export function describeProspects(
  definition: AnyDefinition,
  prospects: Prospects,
): string | undefined {
  const { coach } = definition;
  const { proven, score } = prospects;
  if (score !== undefined && coach?.describeScore) return coach.describeScore(score);
  if (proven?.outcome === "draw") return "a draw";
  if (proven) {
    const { outcome, moves } = proven;
    if (!moves) return `a ${outcome}`;
    const name = outcome === "win" ? (coach?.winIsCalled ?? "a win") : "a loss";
    return `${name} in ${moves}`;
  }
  const chance = winningChance(definition, prospects);
  return chance === undefined ? undefined : `${percent(chance)} to win`;
}
