/** What a review says of a whole game. */
import {
  accuracyOf,
  itemAt,
  otherSeat,
  type Match,
  type ReviewedMove,
  type Seat,
} from "@games/core";
import { personalise, type Named } from "../names.js";
import { moveNumber } from "../present/move-list.js";
import { moveLabel } from "../present/scene.js";
import { SEATS } from "../seats.js";
import { signOf } from "./remarks.js";

/** A mistake or a blunder. An inaccuracy is too small to count. */
export const isSerious = ({ grade }: ReviewedMove): boolean =>
  grade === "mistake" || grade === "blunder";

/** The ply of the loser's costliest mistake, or of anybody's. Of equal ones it is the last. */
function turningPly({ outcome }: Match, verdicts: readonly ReviewedMove[]): number | undefined {
  const mistakes = verdicts.filter(
    (each) => isSerious(each) && each.before.seat !== outcome?.winner,
  );
  const most = Math.max(...mistakes.map(({ lost = 0 }) => lost));
  const costliest = mistakes.findLast(({ lost }) => lost === most);
  return costliest && verdicts.indexOf(costliest);
}

function tellTurningMove(match: Match, verdicts: readonly ReviewedMove[]): string[] {
  const ply = turningPly(match, verdicts);
  // No one shot turns a game of chance.
  if (ply === undefined || match.definition.odds) return [];
  const view = match.view();
  const text = moveLabel(view, itemAt(match.log(), ply).text);
  return [`The game turned on ${moveNumber(view, ply)} ${text}${signOf(verdicts[ply])}`];
}

/** Says if the start was already lost, or a player who lost without a fault would wonder why. */
function tellStart([first]: readonly ReviewedMove[]): string[] {
  const outcome = first?.before.proven?.outcome;
  if (!first || outcome === undefined || outcome === "draw") return [];
  const loser = outcome === "loss" ? first.before.seat : otherSeat(first.before.seat);
  return [`Perfect play beats Player ${loser} from the start.`];
}

/** "Opening: Italian Game.", where the game knows its name. */
export function tellOpening({ definition, game }: Match): string[] {
  const name = definition.coach?.openingName?.(game);
  return name === undefined ? [] : [`Opening: ${name}.`];
}

/** A sentence each on accuracy, mistakes, the opening and the move on which the game turned. */
export function summarise(named: Named, match: Match, verdicts: readonly ReviewedMove[]): string[] {
  if (!verdicts.some(({ judged }) => judged)) return ["No move could be judged."];
  const forBoth = (tell: (seat: Seat) => string): string => SEATS.map(tell).join(", ");
  const mistakesOf = (seat: Seat): number =>
    verdicts.filter((each) => each.before.seat === seat && isSerious(each)).length;
  const counted = [
    `Accuracy: ${forBoth((seat) => `${accuracyOf(verdicts, seat)}% for Player ${seat}`)}.`,
    `Mistakes: ${forBoth((seat) => `${mistakesOf(seat)} by Player ${seat}`)}.`,
    ...tellStart(verdicts),
  ];
  return [
    ...counted.map((sentence) => personalise(named, sentence)),
    ...tellOpening(match),
    ...tellTurningMove(match, verdicts),
  ];
}
