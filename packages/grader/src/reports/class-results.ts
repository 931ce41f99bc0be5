import type { Result } from "../model/result.js";

/** One student's result. */
export interface StudentResult extends Result {
  /** Their name, with their id where two have one name. */
  readonly student: string;
  /** The course site's id, or the name of their folder or file. */
  readonly id: string;
  /** Equal for submissions that differ only in comments and spacing. */
  readonly fingerprint?: string | undefined;
}

/** The marks of a class, as `grade --json` prints them. */
export interface ClassResults {
  /** The problem's id. */
  readonly problem: string;
  /** The class's size. It is more than the number of results if the run was stopped. */
  readonly total: number;
  /** By name. */
  readonly students: readonly StudentResult[];
  /** What was not graded, who is missing from the gradebook, and which marks have changed. */
  readonly notes: readonly string[];
}
