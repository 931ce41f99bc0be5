import { linesOf } from "../support/lines.js";

const WORD_OR_NUMBER = /-?\d+(?:\.\d+)?(?![\p{L}\d_])|[\p{L}\d_]+/gu;

export const wordsIn = (text: string): string[] => text.match(WORD_OR_NUMBER) ?? [];

/**
 * Replaces the names in each line with § and the numbers with #. So `Ann has 5` and `Bob has 12`
 * both become `§ has #`, which shows that they are the same message.
 */
export function lineTemplates(output: string, isName: (word: string) => boolean): string[] {
  const blank = (word: string): string => {
    if (/^-?[\d.]+$/.test(word)) return "#";
    return isName(word) ? "§" : word;
  };
  // A list is one blank, however long it is.
  return linesOf(output).map((line) =>
    line.replace(WORD_OR_NUMBER, blank).replace(/([§#])(?:[^\p{L}\d§#]{1,3}\1)+/gu, "$1"),
  );
}
