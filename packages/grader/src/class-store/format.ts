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
  /** They came by the class's link, so nothing shows that the name is theirs. */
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
  /** The last start did not name it. Its attempts are kept. */
  readonly isClosed?: boolean | undefined;
  /** Changes whenever the problem or the grader's options do. */
  readonly digest: string;
  /** One more at each regrade. A result of an earlier edition is to be marked again. */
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
  /** With those that are not being served now. */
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
  /** The same before the last regrade, if it was marked then. */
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
  /** It came in a course site's download, so its time says nothing about lateness. */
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
