/**
 * A report is a list of plain text lines, each with a tone such as "heading" or "bad". The terminal
 * and the HTML page each decide how a tone looks.
 */

/** What a line is for. */
export type Tone = "heading" | "good" | "bad" | "warning" | "faint";

/** One line of a report. */
export interface Line {
  /**
   * It may contain anything that a solution printed, so escape it before showing it in a terminal
   * or in HTML.
   */
  readonly text: string;
  /** Absent for plain text. */
  readonly tone?: Tone | undefined;
}

export const plain = (text: string): Line => ({ text });

export const indent = (lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, text: `  ${line.text}` }));

/** Joins sections with an empty line between them. Empty sections are skipped. */
export function joinSections(sections: readonly (readonly Line[])[]): Line[] {
  const filled = sections.filter((lines) => lines.length > 0);
  return filled.flatMap((lines, at) => (at === 0 ? lines : [plain(""), ...lines]));
}

export const toText = (lines: readonly Line[]): string =>
  lines.map(({ text }) => `${text}\n`).join("");

export const clip = (line: string, most = 200): string =>
  line.length > most ? `${line.slice(0, most)}…` : line;

/** Adds a full stop, unless the text ends in a quotation that has its own. */
export const asSentence = (text: string): string => (/[.!?]"$/.test(text) ? text : `${text}.`);
