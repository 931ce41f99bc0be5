/** A problem's marking scheme: its rules, and which of them each expected line is judged under. */

/**
 * One kind of answer to one command, such as "CreateRider says that the rider is created". A
 * solution earns all of the rule's points or none of them.
 */
export interface Rule {
  /** As the reports show it. */
  readonly name: string;
  /** The first word of the lines that it answers. */
  readonly command: string;
  /**
   * The answer's first line and then any that may follow, with blanks: `Rider <rider> is created.`
   */
  readonly messages: readonly string[];
  /** Its weight among the problem's rules. */
  readonly points: number;
  /** What a student who breaks it is told. */
  readonly says: string;
  /** Other wordings of its messages that are right too, with the same blanks. */
  readonly accepted?: readonly string[];
}

/**
 * Made-up command names for the output that comes before a script's first line (`START`) and after
 * its last line (`END`).
 */
export const START = "(start)";
export const END = "(end)";

/** The lines that a test expects for one line of its script. */
export interface Answer {
  readonly rule: Rule;
  /** From 1; 0 for what is printed before any line is read. */
  readonly inputLine: number;
  /** The index of this answer's first line in the expected output, from 0. */
  readonly from: number;
  readonly lines: readonly string[];
  /**
   * The prompt at the start of this answer's first line, if the previous answer printed that
   * prompt.
   */
  readonly prompt?: string;
}

export interface Scheme {
  readonly rules: readonly Rule[];
  /** Splits a test's expected output into answers. Every expected line is in one of them. */
  answersTo(test: { readonly input: string; readonly expected: string }): readonly Answer[];
}
