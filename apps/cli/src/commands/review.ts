import {
  describeResult,
  reviewMoves,
  type Assessment,
  type Match,
  type ReviewedMove,
} from "@games/core";
import { describeEarlyEnding, nameOf } from "@games/table";
import { say } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { openNamedOrLast } from "../saves/open.js";
import { Pool } from "../workers/pool.js";

const GRAPH_COLUMNS = 64;
const REMARK_WIDTH = 26;
const FAULTS = {
  win: "?? threw away the win",
  draw: "?? threw away the draw",
  doubtful: "?  looks weak (not proven)",
};

const percent = (share: number): string => `${Math.round(100 * share)}%`;

async function assessAll(
  source: string,
  { record, outcome }: Match,
  jobs: number | undefined,
): Promise<Assessment[]> {
  // The last position has moves to judge, unless the rules ended the game there.
  const length = record.moves.length + Number(outcome?.by !== "rules");
  const pool = new Pool(jobs);
  const progress = new Progress("positions");
  progress.expect(length);
  try {
    return await Promise.all(
      Array.from({ length }, (_, ply) =>
        pool.run("assess", { source, record, ply }).finally(() => {
          progress.advance();
        }),
      ),
    );
  } finally {
    progress.stop();
    await pool.close();
  }
}

/** A row for each label, the first for 1 and the last for 0. Each column shows the last of its values. */
function graph(values: readonly (number | undefined)[], labels: readonly string[]): string[] {
  const step = Math.ceil(values.length / GRAPH_COLUMNS);
  const shown = values.filter((_, at) => (values.length - 1 - at) % step === 0);
  const rows = shown.map((value) =>
    value === undefined ? -1 : Math.round((1 - value) * (labels.length - 1)),
  );
  return labels.map((label, row) =>
    `${label.padStart(10)} |${rows.map((at) => (at === row ? "*" : " ")).join("")}`.trimEnd(),
  );
}

function remarkOn({ before, fault }: ReviewedMove, played: string): string {
  const { chance, playedChance, text } = before;
  if (chance === undefined || playedChance === undefined)
    return fault ? `${FAULTS[fault]}; ${text} was better` : "";
  return `${percent(playedChance).padStart(4)}  ${text === played ? "the best shot" : `best: ${text}, ${percent(chance)}`}${fault ? "  ?" : ""}`;
}

function summarizeChances(match: Match, reviewed: readonly ReviewedMove[]): string[] {
  return ([1, 2] as const).flatMap((seat) => {
    const shares = reviewed.flatMap(({ before: { chance, playedChance, ...rest } }) =>
      rest.seat === seat && chance && playedChance !== undefined
        ? [Math.min(1, playedChance / chance)]
        : [],
    );
    if (shares.length === 0) return [];
    const mean = shares.reduce((sum, share) => sum + share) / shares.length;
    return [
      "",
      `${nameOf(match.record, seat)} took on average ${percent(mean)} of the best move's chance.`,
      ...graph(shares, ["100%", "", "50%", "", "0%"]),
    ];
  });
}

function summarizeFaults(match: Match, reviewed: readonly ReviewedMove[]): string[] {
  const count = (seat: number): number =>
    reviewed.filter(({ before, fault }) => before.seat === seat && fault && fault !== "doubtful")
      .length;
  const proven = reviewed.filter(({ before }) => before.proven).length;
  return [
    "",
    ...graph(
      reviewed.map(({ advantage }) => (advantage === undefined ? undefined : (advantage + 1) / 2)),
      ["Player 1", "", "even", "", "Player 2"],
    ),
    "",
    `Wins or draws thrown away: ${count(1)} by ${nameOf(match.record, 1)}, ${count(2)} by ${nameOf(match.record, 2)}.`,
    `${proven} of the ${reviewed.length} positions were proven.`,
  ];
}

export async function review(
  file: string | undefined,
  flags: { game?: string; jobs?: number },
): Promise<void> {
  const { source, match } = await openNamedOrLast(file, flags.game, "unfinished", "finished");
  const reviewed = reviewMoves(match, await assessAll(source, match, flags.jobs));
  const log = match.log();
  const width = Math.max(0, ...log.map(({ text }) => text.length));
  say(`${match.definition.title}: ${nameOf(match.record, 1)} against ${nameOf(match.record, 2)}`);
  log.forEach(({ seat, text, hidden, outcome = "" }, at) => {
    const move = reviewed[at];
    const remark = move && !hidden ? remarkOn(move, text) : "";
    say(
      `${`${at + 1}.`.padStart(4)} Player ${seat}  ${text.padEnd(width)}  ${remark.padEnd(outcome === "" ? 0 : REMARK_WIDTH)}${outcome}`.trimEnd(),
    );
  });
  if (log.length > 0)
    say((match.definition.odds ? summarizeChances : summarizeFaults)(match, reviewed).join("\n"));
  const { outcome } = match;
  const earlyEnding = describeEarlyEnding(match);
  if (earlyEnding !== undefined) say(earlyEnding);
  say(outcome ? describeResult(outcome) : "The game is not over.");
}
