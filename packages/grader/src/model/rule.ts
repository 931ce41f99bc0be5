/** A problem's marking scheme: its rules, and which of them each expected line is judged under. */

/** A command with one kind of answer. Its points are earned whole or not at all. */
export interface Rule {
  /** As the reports show it. */
  readonly name: string;
  /** The first word of the lines that it answers. */
  readonly command: string;
  /** The answer's first line and then any that may follow, with blanks: `Rider <rider> is created.` */
  readonly messages: readonly string[];
  /** Its weight among the problem's rules. */
  readonly points: number;
  /** What a student who breaks it is told. */
  readonly says: string;
  /** Other wordings of its messages that are right too, with the same blanks. */
  readonly accepted?: readonly string[];
}

/** The commands of what is printed before a script's first line, and after its last. */
export const START = "(start)";
export const END = "(end)";

/** The lines that a test expects for one line of its script. */
export interface Answer {
  readonly rule: Rule;
  /** From 1; 0 for what is printed before any line is read. */
  readonly inputLine: number;
  /** How many lines of the expected output come before it. */
  readonly from: number;
  readonly lines: readonly string[];
  /** The start of its first line, where the answer before it has printed that. */
  readonly prompt?: string;
}

export interface Scheme {
  readonly rules: readonly Rule[];
  /** Together they are the whole of the expected output. */
  answersTo(test: { readonly input: string; readonly expected: string }): readonly Answer[];
}
