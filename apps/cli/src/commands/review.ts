import { accuracyOf, reviewMoves, type Match, type ReviewedMove } from "@games/core";
import { programOf, SEATS, Verdicts } from "@games/table/internal";
import { say } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { runFullScreen, type TableFlags } from "../menu/run.js";
import { checkUciOptions } from "../programs/flags.js";
import { assessWithEngine } from "../programs/uci-assessor.js";
import { reportOn } from "../review/report.js";
import { openNamedOrLast, type FileFlags, type Opened } from "../saves/open.js";
import { hasFullScreen } from "../terminal/capabilities.js";
import { ThreadAnalyst } from "../workers/analyst.js";

export interface ReviewFlags extends TableFlags, FileFlags {
  readonly jobs?: number;
  readonly json?: true;
  readonly engine?: string;
}

async function judgeOnThreads(
  { source, match }: Opened,
  jobs: number | undefined,
  onEach: () => void,
): Promise<ReviewedMove[]> {
  const { record } = match;
  const analyst = new ThreadAnalyst({ source, jobs });
  const verdicts = new Verdicts(record, analyst);
  try {
    return await Promise.all(record.moves.map((_, ply) => verdicts.at(ply).finally(onEach)));
  } finally {
    await analyst.close();
  }
}

async function judgeAll(opened: Opened, flags: ReviewFlags): Promise<ReviewedMove[]> {
  const { match } = opened;
  const engine = flags.engine === undefined ? undefined : programOf(flags.engine);
  if (flags.engine !== undefined && engine?.protocol !== "uci") {
    throw new Error("--engine takes uci:<command>");
  }
  // An engine is asked about the last position too, unless the rules ended the game there.
  const count = match.moveCount + (engine && match.outcome?.by !== "rules" ? 1 : 0);
  const progress = new Progress("positions");
  const onEach = (): void => {
    progress.advance();
  };
  progress.expect(count);
  try {
    if (!engine) return await judgeOnThreads(opened, flags.jobs, onEach);
    return reviewMoves(match, await assessWithEngine(match, count, engine.command, flags, onEach));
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
      better: move?.grade ? move.before.text : null,
      proven: move?.proven ?? false,
      judged: move?.judged ?? false,
      grade: move?.grade ?? null,
      reason: move?.reason ?? null,
    };
  });
  return JSON.stringify({ moves, accuracy: SEATS.map((seat) => accuracyOf(reviewed, seat)) });
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  checkUciOptions(flags, flags.engine === undefined ? [] : [flags.engine], "--engine");
  const opened = await openNamedOrLast(file, flags);
  const { source, match } = opened;
  if (!flags.json && hasFullScreen(flags)) {
    // A UCI engine judges before the screen opens. The game's own analysis runs behind the screen.
    const verdicts = flags.engine === undefined ? undefined : await judgeAll(opened, flags);
    return runFullScreen(flags, ({ launcher }) => {
      launcher.openReview(source, match, { jobs: flags.jobs, verdicts, notes: opened.notes });
    });
  }
  const reviewed = await judgeAll(opened, flags);
  say(flags.json ? toJson(match, reviewed) : reportOn(match, reviewed).join("\n"));
}
