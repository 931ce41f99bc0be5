// `\s` covers no-break spaces and the BOM that joining two files leaves. Text copied from a web page
// may also hold zero-width spaces and direction marks, and DOS tools end a file with Ctrl-Z.
// eslint-disable-next-line no-control-regex -- Ctrl-Z is meant
const WORD = /[^\s\u0085\u200b\u200e\u200f\u2060\x1a]+/g;

/** The words of a line, whatever kind of blank stands between them. */
export function splitWords(line: string): string[] {
  return line.match(WORD) ?? [];
}
