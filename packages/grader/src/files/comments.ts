/** Finding the comments in a source, in the languages that write them with `//` or with `#`. */

// An unclosed string or comment still matches, so that the search never backs up and stays linear.
const STRING = [
  String.raw`"""[^]*?(?:"""|$)`,
  String.raw`'{3}[^]*?(?:'{3}|$)`,
  String.raw`@"[^"]*"?`,
  "`[^`]*`?",
  String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`,
  String.raw`'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`,
].join("|");

// Strings are matched before comments, because `//` or `#` inside a string is not a comment.
const SLASH_COMMENTS = new RegExp(String.raw`(${STRING})|//.*|/\*[^]*?(?:\*/|$)`, "g");
const HASH_COMMENTS = new RegExp(String.raw`(${STRING})|#.*`, "g");
const USES_HASH = /\.(py|rb|sh|pl|ya?ml)$/i;

/**
 * Replaces each comment in `text`. The extension of `file` decides whether comments start with `#`
 * or with `//`.
 */
export function replaceComments(
  file: string,
  text: string,
  replace: (comment: string) => string,
): string {
  const pattern = USES_HASH.test(file) ? HASH_COMMENTS : SLASH_COMMENTS;
  return text.replace(pattern, (match, string?: string) => string ?? replace(match));
}

export interface Literal {
  /** With its quotes. */
  readonly text: string;
  readonly offset: number;
}

/**
 * Splits source code in two. `bare` is the code with its comments and the contents of its strings
 * replaced by spaces, so positions stay the same. `literals` are the strings.
 */
export function separateStrings(file: string, text: string): { bare: string; literals: Literal[] } {
  const pattern = USES_HASH.test(file) ? HASH_COMMENTS : SLASH_COMMENTS;
  const literals: Literal[] = [];
  const blank = (part: string): string => part.replace(/[^\n]/g, " ");
  const bare = text.replace(pattern, (match, string: string | undefined, offset: number) => {
    if (string === undefined || string.length < 2) return blank(match);
    literals.push({ text: string, offset });
    return `"${blank(string.slice(1, -1))}"`;
  });
  return { bare, literals };
}

/**
 * Replaces each non-ASCII byte in the comments with "?". Then a file whose code is UTF-8 can be
 * read even if its comments were typed in an unknown code page.
 */
export function withPlainComments(file: string, bytes: Uint8Array): Buffer {
  // "latin1" is one character for each byte, so the bytes outside comments come back unchanged.
  const asCharacters = Buffer.from(bytes).toString("latin1");
  // In Shift-JIS or GBK a letter may end in the byte of "\", which would join the next line to it.
  const blank = (comment: string): string =>
    comment.replace(/[\x80-\xff]\\?/g, (letter) => "?".repeat(letter.length));
  return Buffer.from(replaceComments(file, asCharacters, blank), "latin1");
}
