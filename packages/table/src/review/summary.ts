/** What a review says of a whole game. */
import {
  accuracyOf,
  isSerious,
  itemAt,
  otherSeat,
  type Match,
  type ReviewedMove,
  type Seat,
} from "@games/core";
import { objectOf, type Named } from "../playing/names.js";
import { SEATS } from "../playing/seats.js";
import { moveNumber, roundsOf } from "../presenting/move-list.js";
import type { Voice } from "../presenting/narration.js";
import { moveLabel } from "../presenting/scene.js";
import { signOf } from "./remarks.js";

/**
 * Whether a mistake changed the game to the end: its player was not already lost, and never
 * recovered from it.
 */
function isLasting(verdicts: readonly ReviewedMove[], ply: number): boolean {
  const { before, lost = 0, advantage = 0 } = itemAt(verdicts, ply);
  const sign = before.seat === 1 ? 1 : -1;
  // The player has recovered once they win back half of what the mistake lost. An advantage runs
  // from -1 to 1, so the whole loss on that scale is `2 * lost / 100`.
  const halfwayBack = sign * advantage + lost / 100;
  const cameBack = verdicts
    .slice(ply)
    .some((later) => sign * (later.advantage ?? advantage) > halfwayBack);
  return before.proven?.outcome !== "loss" && !cameBack;
}

/**
 * The index of the move that decided the game: the loser's biggest lasting mistake. If nobody has
 * won, both players' mistakes count. Of equally big mistakes, it is the last.
 */
function turningPly({ outcome }: Match, verdicts: readonly ReviewedMove[]): number | undefined {
  const mistakes = verdicts.filter(
    (each, ply) =>
      isSerious(each) && each.before.seat !== outcome?.winner && isLasting(verdicts, ply),
  );
  const most = Math.max(...mistakes.map(({ lost = 0 }) => lost));
  const costliest = mistakes.findLast(({ lost }) => lost === most);
  return costliest && verdicts.indexOf(costliest);
}

/**
 * A move's number, as the list of moves shows it. A plain list counts every move, and a screen's
 * list counts rounds.
 */
function numberOf(match: Match, ply: number, voice: Voice): string {
  const view = match.view();
  if (voice === "plain" || view.firstPly !== undefined) return moveNumber(view, ply);
  const movers = match.log().map(({ seat }) => seat);
  return `${itemAt(roundsOf(movers), ply)}.`;
}

function tellTurningMove(match: Match, verdicts: readonly ReviewedMove[], voice: Voice): string[] {
  const ply = turningPly(match, verdicts);
  // A game of chance is not decided by a single shot.
  if (ply === undefined || match.definition.odds) return [];
  const text = moveLabel(match.view(), itemAt(match.log(), ply).text);
  return [`The game turned on ${numberOf(match, ply, voice)} ${text}${signOf(verdicts[ply])}`];
}

/**
 * Says so if one side was lost from the start. Without this, a player who lost with no mistakes
 * would wonder why.
 */
function tellStart(named: Named, [first]: readonly ReviewedMove[]): string[] {
  const outcome = first?.before.proven?.outcome;
  if (!first || outcome === undefined || outcome === "draw") return [];
  const loser = outcome === "loss" ? first.before.seat : otherSeat(first.before.seat);
  return [`Perfect play beats ${objectOf(named, loser)} from the start.`];
}

/** "Opening: Italian Game.", where the game knows its name. */
export function tellOpening({ definition, game }: Match): string[] {
  const name = definition.coach?.openingName?.(game);
  return name === undefined ? [] : [`Opening: ${name}.`];
}

/** A sentence each on accuracy, mistakes, the opening and the move on which the game turned. */
export function summarise(
  named: Named,
  match: Match,
  verdicts: readonly ReviewedMove[],
  voice: Voice = "screen",
): string[] {
  if (!verdicts.some(({ judged }) => judged)) return ["No move could be judged."];
  const movers = SEATS.filter((seat) => verdicts.some(({ before }) => before.seat === seat));
  const forEachMover = (tell: (seat: Seat) => string): string => movers.map(tell).join(", ");
  const mistakesOf = (seat: Seat): number =>
    verdicts.filter((each) => each.before.seat === seat && isSerious(each)).length;
  return [
    `Accuracy: ${forEachMover((seat) => `${accuracyOf(verdicts, seat)}% for ${objectOf(named, seat)}`)}.`,
    `Mistakes: ${forEachMover((seat) => `${mistakesOf(seat)} by ${objectOf(named, seat)}`)}.`,
    ...tellStart(named, verdicts),
    ...tellOpening(match),
    ...tellTurningMove(match, verdicts, voice),
  ];
}
