/** What a review says of one move, and of the whole game. */
import { otherSeat, type LogEntry, type ReviewedMove, type Seat, type View } from "@games/core";
import { personalise, type Named } from "../names.js";
import { moveLabel } from "../present/scene.js";
import { SEATS } from "../seats.js";
import { percent } from "../text.js";

const FAULTS = {
  win: "That threw away the win",
  draw: "That threw away the draw",
  doubtful: "That looks weak",
};

export function remarkOn(view: View, entry: LogEntry, verdict: ReviewedMove | undefined): string {
  if (!verdict) return "Not judged yet.";
  const { before, fault, judged } = verdict;
  const best = moveLabel(view, before.text);
  const wasBest = before.text === entry.text;
  if (before.chance !== undefined && before.playedChance !== undefined) {
    const chance = `Its chance was ${percent(before.playedChance)}`;
    if (wasBest) return `${chance}, the best there was.`;
    return `${chance}; ${best} had ${percent(before.chance)}.`;
  }
  if (fault) return `${FAULTS[fault]}; ${best} was better. ${before.reason ?? ""}`.trim();
  if (!judged) return "It could not be judged.";
  if (wasBest) return "The best move.";
  return verdict.proven ? "It throws nothing away." : `No fault found; the computer likes ${best}.`;
}

export function summarise(named: Named, verdicts: readonly ReviewedMove[]): string {
  const faultsOf = (seat: Seat): number =>
    verdicts.filter(({ before, fault }) => before.seat === seat && fault).length;
  const counts = SEATS.map((seat) => `${faultsOf(seat)} by Player ${seat}`).join(", ");
  const sentences = [personalise(named, `Mistakes: ${counts}.`)];
  const start = verdicts[0]?.before;
  if (start?.proven && start.proven.outcome !== "draw") {
    const loser = start.proven.outcome === "loss" ? start.seat : otherSeat(start.seat);
    sentences.push(personalise(named, `Perfect play beats Player ${loser} from the start.`));
  }
  return sentences.join(" ");
}

/** After each move, from -1 to 1: who leads, or in a game of chance who has chosen better so far. */
export function graphValuesOf(verdicts: readonly ReviewedMove[]): (number | undefined)[] {
  // A choice is measured as its share of the best chance there was. A seat starts at the full 1.
  const tallies = { 1: { sum: 0, count: 0 }, 2: { sum: 0, count: 0 } };
  const meanOf = ({ sum, count }: { sum: number; count: number }): number =>
    count === 0 ? 1 : sum / count;
  return verdicts.map(({ before, advantage }) => {
    const { chance, playedChance, seat } = before;
    if (!chance || playedChance === undefined) return advantage;
    tallies[seat].sum += Math.min(1, playedChance / chance);
    tallies[seat].count++;
    return meanOf(tallies[1]) - meanOf(tallies[2]);
  });
}
