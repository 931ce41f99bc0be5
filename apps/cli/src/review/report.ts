/** A reviewed game as text: each move with its remark, a graph and a summary. */
import { describeResult, otherSeat, type Match, type ReviewedMove, type Seat } from "@games/core";
import { describeEarlyEnding, moveNumber, nameOf, SEATS, type Seated } from "@games/table";

const GRAPH_COLUMNS = 64;
const GRAPH_LABEL_WIDTH = 10;
const REMARK_WIDTH = 26;
const FAULTS = {
  win: "?? threw away the win",
  draw: "?? threw away the draw",
  doubtful: "?  looks weak (not proven)",
};

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/**
 * Plots values from 0 to 1, with a row for each label and 1 at the top. Where there are more values
 * than columns, it shows every nth, counting back from the last.
 */
function graph(values: readonly (number | undefined)[], labels: readonly string[]): string[] {
  const step = Math.ceil(values.length / GRAPH_COLUMNS);
  const shown = values.filter((_, at) => (values.length - 1 - at) % step === 0);
  const starRows = shown.map((value) =>
    value === undefined ? undefined : Math.round((1 - value) * (labels.length - 1)),
  );
  return labels.map((label, row) => {
    const stars = starRows.map((starRow) => (starRow === row ? "*" : " ")).join("");
    return `${label.padStart(GRAPH_LABEL_WIDTH)} |${stars}`.trimEnd();
  });
}

function remarkOn({ before, fault, judged }: ReviewedMove, played: string): string {
  const { chance, playedChance, text } = before;
  if (chance !== undefined && playedChance !== undefined) {
    const best = text === played ? "the best shot" : `best: ${text}, ${percent(chance)}`;
    return `${percent(playedChance).padStart(4)}  ${best}${fault ? "  ?" : ""}`;
  }
  if (fault) return `${FAULTS[fault]}; ${text} was better`;
  return judged ? "" : "   not judged";
}

function listMoves(match: Match, reviewed: readonly ReviewedMove[]): string[] {
  const log = match.log();
  const width = log.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const view = match.view();
  // Games that number their moves in pairs need room for the dots of "12...".
  const numberWidth = view.firstPly === undefined ? 4 : 6;
  return log.map(({ seat, text, hidden, outcome = "" }, at) => {
    const move = reviewed[at];
    const remark = move && !hidden ? remarkOn(move, text) : "";
    const padded = outcome === "" ? remark : remark.padEnd(REMARK_WIDTH);
    const number = moveNumber(view, at).padStart(numberWidth);
    return `${number} Player ${seat}  ${text.padEnd(width)}  ${padded}${outcome}`.trimEnd();
  });
}

function summarizeChances(seated: Seated, reviewed: readonly ReviewedMove[]): string[] {
  return SEATS.flatMap((seat) => {
    const shares = reviewed.flatMap(({ before }) => {
      const { chance, playedChance } = before;
      if (before.seat !== seat || !chance || playedChance === undefined) return [];
      return [Math.min(1, playedChance / chance)];
    });
    if (shares.length === 0) return [];
    const mean = shares.reduce((sum, share) => sum + share) / shares.length;
    return [
      "",
      `${nameOf(seated, seat)} took on average ${percent(mean)} of the best move's chance.`,
      ...graph(shares, ["100%", "", "50%", "", "0%"]),
    ];
  });
}

/** Says if the start was already lost, or a player who lost without a fault would wonder why. */
function describeStart(seated: Seated, [first]: readonly ReviewedMove[]): string[] {
  const outcome = first?.before.proven?.outcome;
  if (!first || outcome === undefined || outcome === "draw") return [];
  const loser = outcome === "loss" ? first.before.seat : otherSeat(first.before.seat);
  return [`Against perfect play, ${nameOf(seated, loser)} was lost from the start.`];
}

function summarizeFaults(seated: Seated, reviewed: readonly ReviewedMove[]): string[] {
  const tally = (counts: (move: ReviewedMove) => boolean): string => {
    const countOf = (seat: Seat): number =>
      reviewed.filter((move) => move.before.seat === seat && counts(move)).length;
    return SEATS.map((seat) => `${countOf(seat)} by ${nameOf(seated, seat)}`).join(", ");
  };
  const thrownAway = tally(({ fault }) => fault === "win" || fault === "draw");
  const proven = reviewed.filter((move) => move.proven).length;
  const unjudged = reviewed.filter((move) => !move.judged).length;
  // An advantage runs from -1 to 1, and the graph from 0 to 1.
  const heights = reviewed.map(({ advantage }) =>
    advantage === undefined ? undefined : (advantage + 1) / 2,
  );
  const lines = [
    "",
    ...graph(heights, ["Player 1", "", "even", "", "Player 2"]),
    "",
    ...describeStart(seated, reviewed),
  ];
  if (proven === reviewed.length) {
    return [
      ...lines,
      `Wins or draws thrown away: ${thrownAway}.`,
      `${proven} of the ${proven} positions were proven.`,
    ];
  }
  const unproven = reviewed.length - proven;
  if (unjudged < unproven) {
    lines.push(`Moves that look weak: ${tally(({ fault }) => fault === "doubtful")}.`);
  }
  if (proven > 0) lines.push(`Wins or draws proven to be thrown away: ${thrownAway}.`);
  const rest = unjudged > 0 ? `, and ${unjudged} of them could not be judged at all` : "";
  return [
    ...lines,
    `${unproven} of the ${reviewed.length} moves were not proven${rest}: they may hide more.`,
  ];
}

export function reportOn(match: Match, reviewed: readonly ReviewedMove[]): string[] {
  const { definition, record, outcome } = match;
  const summarize = definition.odds ? summarizeChances : summarizeFaults;
  const earlyEnding = describeEarlyEnding(match);
  return [
    `${definition.title}: ${nameOf(record, 1)} against ${nameOf(record, 2)}`,
    ...listMoves(match, reviewed),
    ...(reviewed.length > 0 ? summarize(record, reviewed) : []),
    ...(earlyEnding === undefined ? [] : [earlyEnding]),
    outcome ? describeResult(outcome) : "The game is not over.",
  ];
}
