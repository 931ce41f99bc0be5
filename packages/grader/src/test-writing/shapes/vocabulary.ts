/**
 * What the reference's source says of its input: the words that it looks for, and where it splits a
 * line.
 */
import { replaceComments } from "../../files/comments.js";
import { distinct, sum } from "../../support/collections.js";
import { escapePattern } from "../../support/lines.js";
import { constantsIn, type CodeFile } from "../source/code.js";

export interface Vocabulary {
  /**
   * The strings in the source that it may compare the input with. Strings that are only printed are
   * left out.
   */
  readonly keywords: readonly string[];
  /** The signs that it splits at, as the examples write them. The longest come first. */
  readonly separators: readonly string[];
  readonly splitsAtSpaces: boolean;
  readonly constants: readonly number[];
  /** How many lines it seems to read before its first loop. */
  readonly readsBeforeLoop: number;
}

const LONGEST_KEYWORD = 30;
const PRINTS = /\b(print\w*|Print\w*|Write(Line)?|log|cout|puts|format|input)\b/;
const IS_COMPARED = /([=!]=|\bin|\bcase|[eE]quals\w*\(|[sS]tarts[wW]ith\()\s*[[({]?\s*$/;
const SPLIT = /\b(?:r?[sS]plit\w*|r?partition|strtok|getline|useDelimiter)\s*\(([^\n]{0,60})/g;
const SPLITS_AT_SPACES =
  /[sS]plit\w*\(\s*(\)|r?["'/](?: |\[? ?\\+s|\[ ))|>>\s*\w|scanf|\.next(?!Line)\w*\(|\bF?[sS]can\w*\(|Fields\(|Tokenizer/;
const FIRST_LITERAL = /"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|^\/((?:\\.|[^/\\])+)\//;
const READS_LINE = /\b(input|[rR]ead[lL]ine|nextLine|getline)\(/g;
const LOOP = /^.*\b(?:for|while|do)\b/m;
const SIGNS = /[^\p{L}\d\n]+/gu;

function keywordsIn(file: CodeFile): string[] {
  return file.literals.flatMap(({ text, offset }) => {
    const word = text.slice(1, -1);
    const before = file.bare.slice(file.bare.lastIndexOf("\n", offset) + 1, offset);
    const isPrinted = PRINTS.test(before) && !IS_COMPARED.test(before);
    const isPlain =
      word.trim() === word && word !== "" && !/[\\{}]|%\S/.test(word) && word !== "__main__";
    return isPlain && !isPrinted && word.length <= LONGEST_KEYWORD ? word : [];
  });
}

/** The text of each string or regular expression that a line is split at. */
function splittersIn({ name, text, literals }: CodeFile): string[] {
  const calls = [...replaceComments(name, text, () => "").matchAll(SPLIT)];
  return calls.flatMap(([, given = ""]) => {
    const [, ...kinds] = FIRST_LITERAL.exec(given) ?? [];
    if (kinds.length > 0) return kinds.join("");
    // The separator is in a variable, so any string of punctuation in the file could be it.
    const signs = literals
      .map((each) => each.text.slice(1, -1))
      .filter((each) => !/[\p{L}\d]/u.test(each));
    return given.trimStart().startsWith(")") ? [] : signs;
  });
}

function separatorsOf(splitter: string, inputs: string): string[] {
  const plain = splitter.replace(/\\+s[+*]?/g, " ").replaceAll("\\", "");
  if (plain.trim() === "") return [];
  const isMadeOfIt = (run: string): boolean =>
    Array.from(run.trim()).every((sign) => plain.includes(sign));
  const runs = distinct(inputs.match(SIGNS) ?? []).filter(
    (run) => run.trim() !== "" && isMadeOfIt(run),
  );
  // Prefer the separator as the examples write it. A program may split at "," while the input has
  // ", ", since parsing a number skips the space.
  return runs.length > 0 || !inputs.includes(plain) ? runs : [plain];
}

export function vocabularyOf(code: readonly CodeFile[], inputs: readonly string[]): Vocabulary {
  const all = inputs.join("\n");
  const separators = distinct(
    code.flatMap(splittersIn).flatMap((splitter) => separatorsOf(splitter, all)),
  );
  return {
    keywords: distinct(code.flatMap(keywordsIn)),
    separators: separators.sort((a, b) => b.length - a.length),
    splitsAtSpaces: code.some(({ text }) => SPLITS_AT_SPACES.test(text)),
    constants: constantsIn(code),
    readsBeforeLoop: sum(
      code.map(({ bare }) => bare.split(LOOP)[0]?.match(READS_LINE)?.length ?? 0),
    ),
  };
}

/** A program may put its input in lower case before it compares. */
export const isKeyword = (text: string, { keywords }: Vocabulary): boolean =>
  keywords.some((keyword) => keyword.toLowerCase() === text.toLowerCase());

export const isNumeral = (text: string): boolean => /^-?\d{1,15}(\.\d{1,9})?$/.test(text);

/**
 * Cuts a text at every separator. The even places hold its values, and the odd ones the separators.
 */
export function cellsOf(text: string, { separators, splitsAtSpaces }: Vocabulary): string[] {
  const signs = separators.filter((each) => text.includes(each) && !isNumeral(text));
  const cut = (whole: string, at: readonly string[]): string[] =>
    at.length === 0 ? [whole] : whole.split(new RegExp(`(${at.map(escapePattern).join("|")})`));
  const pieces = cut(text, signs);
  // Between other separators, a space is part of a name, unless a number stands beside it.
  const hasValues = (piece: string): boolean =>
    (signs.length === 0 && splitsAtSpaces) || (piece.split(" ").some(isNumeral) && splitsAtSpaces);
  return pieces.flatMap((piece, at) =>
    at % 2 === 0 && hasValues(piece) ? cut(piece, [" "]) : [piece],
  );
}
