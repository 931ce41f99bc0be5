/** Measuring text in a terminal's columns. */
import { eastAsianWidth } from "get-east-asian-width";

export function columnsOf(character: string): number {
  return /[\p{M}\u200c\u200d]/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
}

export const widthOf = (text: string): number =>
  Array.from(text).reduce((sum, character) => sum + columnsOf(character), 0);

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

export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    if (widthOf(paragraph) <= width) return [paragraph];
    const lines: string[] = [];
    // A word that is longer than a line, such as a path, is broken.
    const words = paragraph.match(new RegExp(`[^ ]{1,${Math.max(1, width)}}`, "gu")) ?? [];
    for (const word of words) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(`${last} ${word}`) <= width) {
        lines[lines.length - 1] = `${last} ${word}`;
      } else {
        lines.push(word);
      }
    }
    return lines;
  });
}

export const withoutLastCharacter = (text: string): string =>
  Array.from(text).slice(0, -1).join("");
