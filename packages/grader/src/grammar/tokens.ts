/** A script cut into its words, its numbers and what stands between them. */

/**
 * A word may hold digits, as `A12` does. A minus sign is left as it stands. `15.03` is one number,
 * and the date `15.03.2020` is three.
 */
const TOKEN = /([\p{L}_][\p{L}\p{M}\d_]*|(?<!\d\.)\d+\.\d+(?!\.?\d)|\d+)/u;

/**
 * Splits a line. The even indexes hold the separators and the odd ones hold the tokens, so joining
 * all the parts gives the line again.
 */
export const splitTokens = (line: string): string[] => line.split(TOKEN);

export const tokensOf = (text: string): string[] =>
  splitTokens(text).filter((_, at) => at % 2 === 1);

export const isNumber = (token: string): boolean => /^\d/.test(token);

/** Makes 5 and 5.00 alike, and leaves a word as it is. */
export const plainToken = (token: string): string => (isNumber(token) ? `${Number(token)}` : token);

/** The words of a text in lower case, without its numbers. */
export const wordsOf = (text: string): string[] =>
  tokensOf(text.toLowerCase()).filter((token) => !isNumber(token));

/** `replace` is given each token, with the line's number and the token's own, both from 0. */
export function replaceTokens(
  lines: readonly string[],
  replace: (token: string, line: number, place: number) => string,
): string[] {
  return lines.map((text, line) =>
    splitTokens(text)
      .map((part, at) => (at % 2 === 1 ? replace(part, line, (at - 1) / 2) : part))
      .join(""),
  );
}
