/** What a served class keeps in its folder. `docs/serving.md` shows the layout. */
import * as v from "valibot";
import type { Verdict } from "../model/result.js";

export const FORMAT = 1;

/** One student of a served class. */
export interface Member {
  /** A number and their name, which is also the name of their folders. */
  readonly id: string;
  /** As the roster has it, or as they typed it. */
  readonly name: string;
  /** The secret in their link. */
  readonly key: string;
  /**
   * The student joined through the whole class's link and typed a name, so the name is not
   * verified.
   */
  readonly isGuest?: boolean | undefined;
  /** Their own due time, as an ISO date, where they were given more time. */
  readonly due?: string | undefined;
  /** Who they are on the course's site. */
  readonly site?: SiteIdentity | undefined;
}

/** A student as a gradebook or a download knows them. */
export interface SiteIdentity {
  /** Which site it is. */
  readonly system: "moodle" | "canvas" | "blackboard" | "plain";
  /** The site's own id. */
  readonly id: string;
  /** The name under which the site takes their feedback. */
  readonly feedbackPath?: string | undefined;
}

/** Another wording of a rule's answer that is right too. */
export interface AcceptedWording {
  /** The rule's name. */
  readonly rule: string;
  /** With the answer's blanks, as in `<name> is already enrolled`. */
  readonly wording: string;
}

/** A mark that the instructor gave in the place of the judge's. */
export interface ChangedMark {
  /** Out of 100. */
  readonly score: number;
  /** The student reads it. */
  readonly comment: string;
}

/** What the instructor has decided about one problem. */
export interface ProblemSettings {
  /** The problem's id. */
  readonly id: string;
  /** A built-in problem's id, or the path of a folder or a zip. */
  readonly source: string;
  /**
   * The problem was not named when the server last started, so it is not served. Its attempts are
   * kept.
   */
  readonly isClosed?: boolean | undefined;
  /** Changes whenever the problem or the grader's options do. */
  readonly digest: string;
  /**
   * A version number that goes up by one at each regrade. An attempt that was marked under an
   * earlier edition must be marked again.
   */
  readonly edition: number;
  /** These count beside those in the problem's own `grading.yaml`. */
  readonly wordings: readonly AcceptedWording[];
  /** By the student's id. */
  readonly changedMarks: Readonly<Record<string, ChangedMark>>;
  /** The gradebook's column, where it has several. */
  readonly column?: string | undefined;
}

/** All that `class.json` holds. */
export interface ClassSettings {
  /** The secret in the instructor's link. */
  readonly instructorKey: string;
  /** The secret in the link that the whole class is given. */
  readonly sharedKey: string;
  /** With a roster, nobody else can join. */
  readonly hasRoster: boolean;
  /** The port that the links have. */
  readonly port: number;
  /** As an ISO date. */
  readonly due?: string | undefined;
  /** The percentage of a mark that each day after the due time costs. */
  readonly latePenalty: number;
  /** In the order in which they came. */
  readonly members: readonly Member[];
  /** All the problems, including those that are not being served now. */
  readonly problems: readonly ProblemSettings[];
}

/** What is kept in memory of an attempt's result. */
export interface AttemptMark {
  /** The edition of the problem that it was marked by. */
  readonly edition: number;
  /** The result's own. */
  readonly verdict: Verdict;
  /** The points as a percentage, not rounded and with no penalty. Null without a mark. */
  readonly percent: number | null;
  /** What `percent` was before the last regrade. Absent if the attempt had not been marked then. */
  readonly before?: number | null | undefined;
}

/** One upload. */
export interface Attempt {
  /** The problem's id. */
  readonly problem: string;
  /** The student's id. */
  readonly member: string;
  /** From 1, for each student and problem. */
  readonly number: number;
  /** When it came, as an ISO date. */
  readonly at: string;
  /** The name of the one file that was sent. Several files are kept as a zip. */
  readonly file: string;
  /** In bytes. */
  readonly size: number;
  /** Equal for two uploads of the same work. */
  readonly digest: string;
  /**
   * It was imported from a course site's download. Its time is that of the import, so it is never
   * late.
   */
  readonly isImported: boolean;
  /** Absent until it has been marked. */
  mark?: AttemptMark | undefined;
}

const folderName = v.pipe(v.string(), v.regex(/^[^./\\][^/\\]*$/));
const key = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const time = v.pipe(v.string(), v.isoTimestamp());
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const CLASS_FILE = v.object({
  format: v.literal(FORMAT, "it was written by a newer version of the judge"),
  instructorKey: key,
  sharedKey: key,
  hasRoster: v.boolean(),
  port: v.number(),
  due: v.optional(time),
  latePenalty: percent,
  members: v.array(
    v.object({
      id: folderName,
      name: v.string(),
      key,
      isGuest: v.optional(v.boolean()),
      due: v.optional(time),
      site: v.optional(
        v.object({
          system: v.picklist(["moodle", "canvas", "blackboard", "plain"]),
          id: v.string(),
          feedbackPath: v.optional(v.string()),
        }),
      ),
    }),
  ),
  problems: v.array(
    v.object({
      id: v.string(),
      source: v.string(),
      isClosed: v.optional(v.boolean()),
      digest: v.string(),
      edition: v.number(),
      wordings: v.array(v.object({ rule: v.string(), wording: v.string() })),
      changedMarks: v.record(v.string(), v.object({ score: percent, comment: v.string() })),
      column: v.optional(v.string()),
    }),
  ),
});

export const ATTEMPT_FILE = v.object({
  at: time,
  file: folderName,
  size: v.number(),
  digest: v.string(),
  isImported: v.boolean(),
});
