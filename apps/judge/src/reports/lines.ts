/** A report as lines of plain text, each with what it is for. Each medium decides how that looks. */

export type Tone = "heading" | "good" | "bad" | "warning" | "faint";

export interface Line {
  readonly text: string;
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
