/**
 * A class that uploads its work, as `games-judge serve` has it, and the parts of its pages.
 * @packageDocumentation
 */
export type { Lateness } from "../class-store/counting.js";
export type {
  AcceptedWording,
  Attempt,
  AttemptMark,
  ChangedMark,
  ClassSettings,
  Member,
  ProblemSettings,
  SiteIdentity,
} from "../class-store/format.js";
export { readClassSettings } from "../class-store/store.js";
export { ClassOverview, SORTING_SCRIPT, type OverviewProps } from "../reports/class-page.js";
export { renderPage, type PageOptions } from "../reports/page.js";
export { MarksAndReport } from "../reports/student-page.js";
export type { FilledGradebook } from "./downloads.js";
export { Refusal, SERVING_LIMITS } from "./limits.js";
export type { ScoredAttempt, Standing } from "./marks.js";
export { openClass, type ServingOptions } from "./open-class.js";
export type { Waiting } from "./queue.js";
export type { Holder, ServedClass } from "./served-class.js";
export type { RegradeChange, ServedProblem } from "./served-problem.js";
export type { Statement } from "./statement.js";
export { readForSending, type SentFile } from "./uploads.js";
