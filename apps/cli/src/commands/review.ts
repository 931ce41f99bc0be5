import { reviewMoves, type Assessment, type Match, type ReviewedMove } from "@games/core";
import { positionsToAssess, programOf } from "@games/table";
import { say } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { runFullScreen, type TableFlags } from "../menu/run.js";
import { checkUciOptions } from "../programs/flags.js";
import { assessWithEngine } from "../programs/uci-assessor.js";
import { reportOn } from "../review/report.js";
import { openNamedOrLast, type FileFlags, type Opened } from "../saves/open.js";
import { hasFullScreen } from "../terminal/capabilities.js";
import { Pool } from "../workers/pool.js";

export interface ReviewFlags extends TableFlags, FileFlags {
  readonly jobs?: number;
  readonly json?: true;
  readonly engine?: string;
}

async function assessOnThreads(
  { source, match }: Opened,
  count: number,
  jobs: number | undefined,
  onEach: () => void,
): Promise<Assessment[]> {
  const { record } = match;
  const pool = new Pool(jobs);
  try {
    return await Promise.all(
      Array.from({ length: count }, (_, ply) =>
        pool.run("assess", { source, record, ply }).finally(onEach),
      ),
    );
  } finally {
    await pool.close();
  }
}

async function assessAll(opened: Opened, flags: ReviewFlags): Promise<Assessment[]> {
  const { match } = opened;
  const engine = flags.engine === undefined ? undefined : programOf(flags.engine);
  if (flags.engine !== undefined && engine?.protocol !== "uci") {
    throw new Error("--engine takes uci:<command>");
  }
  const count = positionsToAssess(match);
  const progress = new Progress("positions");
  const onEach = (): void => {
    progress.advance();
  };
  progress.expect(count);
  try {
    if (engine) return await assessWithEngine(match, count, engine.command, flags, onEach);
    return await assessOnThreads(opened, count, flags.jobs, onEach);
  } finally {
    progress.stop();
  }
}

function toJson(match: Match, reviewed: readonly ReviewedMove[]): string {
  const moves = match.log().map(({ text, hidden }, at) => {
    const move = hidden ? undefined : reviewed[at];
    return {
      text,
      fault: move?.fault ?? null,
      better: move?.fault ? move.before.text : null,
      proven: move?.proven ?? false,
      judged: move?.judged ?? false,
    };
  });
  return JSON.stringify({ moves });
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  checkUciOptions(flags, flags.engine === undefined ? [] : [flags.engine], "--engine");
  const opened = await openNamedOrLast(file, flags);
  const { source, match } = opened;
  if (!flags.json && hasFullScreen(flags)) {
    // A UCI engine judges before the screen opens. The game's own analysis runs behind the screen.
    const assessments = flags.engine === undefined ? undefined : await assessAll(opened, flags);
    return runFullScreen(flags, ({ launcher }) => {
      launcher.openReview(source, match, { jobs: flags.jobs, assessments, notes: opened.notes });
    });
  }
  const reviewed = reviewMoves(match, await assessAll(opened, flags));
  say(flags.json ? toJson(match, reviewed) : reportOn(match, reviewed).join("\n"));
}
