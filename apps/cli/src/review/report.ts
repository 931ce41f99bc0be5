/** A reviewed game as text: a summary, each move with its remark, and a graph. */
import { describeResult, itemAt, Match, type ReviewedMove } from "@games/core";
import { percent } from "@games/core/text";
import { describeEarlyEnding, type Seated } from "@games/table";
import {
  fullMoveLabel,
  moveNumber,
  nameOf,
  SEATS,
  signOf,
  spellLine,
  summarise,
  tellMistake,
} from "@games/table/internal";

const GRAPH_COLUMNS = 64;
const GRAPH_LABEL_WIDTH = 10;
const REMARK_WIDTH = 26;
const SIGN_WIDTH = 2;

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

/** `position` is the one before the move. */
function remarkOn(position: Match, verdict: ReviewedMove, played: string): string {
  const { before, grade, judged, line = [] } = verdict;
  const { chance, playedChance, text } = before;
  if (chance !== undefined && playedChance !== undefined) {
    const best = text === played ? "the best shot" : `best: ${text}, ${percent(chance)}`;
    return `${percent(playedChance).padStart(4)}  ${best}  ${signOf(verdict)}`.trimEnd();
  }
  if (!grade) return judged ? "" : "   not judged";
  const told = tellMistake({ players: position.record.players }, position.view(), verdict);
  const shown = line.length > 2 ? ` The line: ${spellLine(position, line).join(" ")}` : "";
  return `${signOf(verdict).padEnd(SIGN_WIDTH)} ${told}${shown}`;
}

const widestOf = (texts: readonly string[]): number =>
  texts.reduce((widest, text) => Math.max(widest, text.length), 0);

function listMoves(match: Match, reviewed: readonly ReviewedMove[]): string[] {
  const { definition, record } = match;
  const view = match.view();
  const log = match.log().map((entry) => ({ ...entry, text: fullMoveLabel(view, entry.text) }));
  const width = widestOf(log.map(({ text }) => text));
  const scores = reviewed.map(({ score }) => (score === undefined ? "" : `${score}  `));
  const scoreWidth = widestOf(scores);
  // Games that number their moves in pairs need room for the dots of "12...".
  const numberWidth = view.firstPly === undefined ? 4 : 6;
  const position = Match.resume(definition, { ...record, moves: [], ending: undefined });
  return log.map(({ seat, text, hidden, outcome = "" }, at) => {
    const move = reviewed[at];
    const remark = move && !hidden ? remarkOn(position, move, text) : "";
    position.play(itemAt(record.moves, at));
    const padded = outcome === "" ? remark : `${remark.padEnd(REMARK_WIDTH)} `;
    const number = moveNumber(view, at).padStart(numberWidth);
    const score = (scores[at] ?? "").padStart(scoreWidth);
    return `${number} Player ${seat}  ${text.padEnd(width)}  ${score}${padded}${outcome}`.trimEnd();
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

function summarizeLead({ definition }: Match, reviewed: readonly ReviewedMove[]): string[] {
  // An advantage runs from -1 to 1, and the graph from 0 to 1.
  const heights = reviewed.map(({ advantage }) =>
    advantage === undefined ? undefined : (advantage + 1) / 2,
  );
  const unproven = reviewed.filter(({ proven }) => !proven).length;
  const unjudged = reviewed.filter(({ judged }) => !judged).length;
  const rest = unjudged > 0 ? `, and ${unjudged} of them could not be judged at all` : "";
  const key = `After each move is how its player then stands. ${definition.coach?.scoreKey ?? ""}`;
  const lead = [...graph(heights, ["Player 1", "", "even", "", "Player 2"]), "", key.trim()];
  return [
    "",
    ...(unjudged < reviewed.length ? lead : []),
    unproven === 0
      ? `${reviewed.length} of the ${reviewed.length} positions were proven.`
      : `${unproven} of the ${reviewed.length} moves were not proven${rest}: they may hide more.`,
  ];
}

function describeMoves(match: Match, reviewed: readonly ReviewedMove[]): string[] {
  const { definition, record } = match;
  if (reviewed.length === 0) return [];
  return [
    ...summarise({ players: record.players }, match, reviewed, "plain"),
    "",
    ...listMoves(match, reviewed),
    ...(definition.odds ? summarizeChances(record, reviewed) : summarizeLead(match, reviewed)),
  ];
}

export function reportOn(match: Match, reviewed: readonly ReviewedMove[]): string[] {
  const { definition, record, outcome } = match;
  const earlyEnding = describeEarlyEnding(match);
  return [
    `${definition.title}: ${nameOf(record, 1)} against ${nameOf(record, 2)}`,
    ...describeMoves(match, reviewed),
    ...(earlyEnding === undefined ? [] : [earlyEnding]),
    outcome ? describeResult(outcome) : "The game is not over.",
  ];
}
