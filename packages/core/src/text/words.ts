// `\s` covers no-break spaces and the BOM that joining two files leaves. Text copied from a web
// page may also hold zero-width spaces and direction marks, and DOS tools end a file with Ctrl-Z.
// eslint-disable-next-line no-control-regex -- Ctrl-Z is meant
const WORD = /[^\s\u0085\u200b\u200e\u200f\u2060\x1a]+/g;
const SPACE = 0x20;
const DELETE = 0x7f;

/** The words of a line, whatever kind of blank stands between them. */
export function splitWords(line: string): string[] {
  // Scanning plain ASCII by hand is quicker than the pattern.
  const words: string[] = [];
  let start = 0;
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    if (code > SPACE && code < DELETE) continue;
    if (code !== SPACE) return line.match(WORD) ?? [];
    if (at > start) words.push(line.slice(start, at));
    start = at + 1;
  }
  if (line.length > start) words.push(line.slice(start));
  return words;
}
