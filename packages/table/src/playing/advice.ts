/** Hints and answers to draw offers, which both come from the assessment of a position. */
import type { Assessment, Match, Overlay, Proven, Seat, View } from "@games/core";
import { percent } from "@games/core/text";
import type { Thinker } from "./ports.js";

/** The best move that the computer can find for the mover. */
export interface Hint {
  /** The move in the game's own spelling, as a `move` action takes it. */
  readonly move: string;
  /** The move as people type it. */
  readonly text: string;
  /** The text that follows the move in the hint, with any reason: " wins in 3 (proven)." */
  readonly verdict: string;
  /** In a game of chance, the odds to draw over the board. */
  readonly overlay: Overlay | undefined;
}

/** "wins in 3", "draws" or "loses". */
export function describeProof({ outcome, moves }: Proven): string {
  const verb = { win: "wins", draw: "draws", loss: "loses" }[outcome];
  return moves ? `${verb} in ${moves}` : verb;
}

function describeProspects({ proven, chance }: Assessment): string {
  if (chance !== undefined) return `, with a ${percent(chance)} chance`;
  if (!proven) return " (not proven)";
  if (proven.outcome === "draw") return " holds the draw (proven)";
  if (proven.outcome === "loss") return ", but every move loses to perfect play (proven)";
  return ` ${describeProof(proven)} (proven)`;
}

export function hintOf(match: Match, assessment: Assessment): Hint {
  const { move, text, reason } = assessment;
  const overlay = match.definition.odds?.overlay(match.observe(), move);
  const prospects = `${describeProspects(assessment)}.`;
  const verdict = reason === undefined ? prospects : `${prospects} ${reason}`;
  return { move, text, verdict, overlay };
}

/** Whether a level accepts a draw. It does so only if the analysis says that it is not ahead. */
export async function acceptsDraw(
  match: Match,
  seat: Seat,
  thinker: Thinker,
  signal: AbortSignal,
): Promise<boolean> {
  // In a game with secrets it always declines, since its answer could give a secret away.
  if (match.definition.secrets) return false;
  const { proven, estimate, seat: mover } = await thinker.assess(match, signal);
  // The assessment is from the view of the player to move, who may not be `seat`.
  const isMover = seat === mover;
  if (proven) {
    const outcomeIfSeatWins = isMover ? "win" : "loss";
    return proven.outcome !== outcomeIfSeatWins;
  }
  if (estimate === undefined) return false;
  const ownEstimate = isMover ? estimate : -estimate;
  return ownEstimate <= 0;
}

/** What the digits of a hint's odds mean. Undefined where the view shows none. */
export function keyToOdds({ grids }: View): string | undefined {
  const hasOdds = grids.some(({ cells }) => cells.flat().some(({ heat }) => heat !== undefined));
  return hasOdds ? "The digits go from 1, the least likely, to 9, the likeliest." : undefined;
}
