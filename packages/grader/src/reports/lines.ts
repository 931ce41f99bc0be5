/** A report as lines of plain text, each with what it is for. Each medium decides how that looks. */

/** What a line is for. */
export type Tone = "heading" | "good" | "bad" | "warning" | "faint";

/** One line of a report. */
export interface Line {
  /** It may hold anything that a solution printed, so escape it for its medium. */
  readonly text: string;
  /** Absent for plain text. */
  readonly tone?: Tone | undefined;
}

export const plain = (text: string): Line => ({ text });

export const indent = (lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, text: `  ${line.text}` }));

/** With an empty line between those that have anything in them. */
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
