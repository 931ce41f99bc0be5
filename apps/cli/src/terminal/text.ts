/** Measuring text in a terminal's columns. */
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export const widthOf = (text: string): number => stringWidth(text);

/** A frame has thousands of characters but only a few different ones, so each is measured once. */
const knownColumns = new Map<string, number>();

export function columnsOf(character: string): number {
  const columns = knownColumns.get(character) ?? widthOf(character);
  knownColumns.set(character, columns);
  return columns;
}

export const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(widthOf));

/** Ends in dots where it had to be cut. */
export function cutTo(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const dots = ".".repeat(Math.max(0, Math.min(2, width - 1)));
  let kept = "";
  for (const character of text) {
    if (widthOf(kept + character + dots) > width) break;
    kept += character;
  }
  return kept + dots;
}

/**
 * A word that is longer than a line, such as a path, is broken. A line that fits keeps its spaces.
 */
export function wrap(text: string, width: number): string[] {
  return text
    .split("\n")
    .flatMap((line) =>
      widthOf(line) <= width
        ? line
        : wrapAnsi(line, Math.max(1, width), { hard: true }).split("\n"),
    );
}

export const withoutLastCharacter = (text: string): string =>
  Array.from(text).slice(0, -1).join("");
