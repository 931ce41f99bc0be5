/**
 * Reads the reference's source as plain tokens without parsing it, so the same code works for every
 * language.
 */
import path from "node:path";
import { separateStrings, type Literal } from "../../files/comments.js";
import type { Files } from "../../files/files.js";
import { readSource } from "../../files/source-text.js";
import { tokensOf } from "../../grammar/tokens.js";
import { isOwnFile, isSource } from "../../intake/kinds.js";

export interface CodeFile {
  readonly name: string;
  readonly text: string;
  /** As long as the text, with spaces for its comments and for the insides of its strings. */
  readonly bare: string;
  readonly literals: readonly Literal[];
}

export interface Place {
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

/** A number on its own: not part of a name, and not an array's index. */
export const NUMBER_IN_CODE = /(?<![\w.[])\d{1,9}(?:\.\d{1,6})?(?=[dDfFmML]?(?![\w.\]]))/g;
/** An escape or a placeholder in a string, as in `\n`, `%.2f`, `{name}` or `${name}`. */
export const NOT_TEXT = /\\.|%[-+ 0#,]?\d*(?:\.\d+)?[a-zA-Z%]|\$?\{[^{}]*\}/g;
const IS_TEST = /\b(org\.junit|NUnit|Xunit|unittest|pytest)\b/;

export const placeOf = ({ name, text }: CodeFile, offset: number): Place => ({
  file: name,
  line: text.slice(0, offset).split("\n").length,
});

export function readCode(files: Files, encoding: string | undefined): CodeFile[] {
  const own = [...files].filter(([name]) => isOwnFile(name) && isSource(name));
  const all = own.map(([name, bytes]) => {
    const { text } = readSource(name, bytes, encoding);
    return { name, text, ...separateStrings(name, text) };
  });
  return all
    .filter(({ bare }) => !IS_TEST.test(bare))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/**
 * The files that a controller can reach: those that it names, and the classes that extend those.
 */
export function reachedFrom(entry: string, code: readonly CodeFile[]): CodeFile[] {
  const classOf = ({ name }: CodeFile): string => path.posix.parse(name).name;
  const parentsOf = ({ bare }: CodeFile): string[] =>
    tokensOf(/\bclass\s+\w+([^{]*)/.exec(bare)?.[1] ?? "");
  const reached = new Set(code.filter(({ name }) => name === entry));
  for (const file of reached) {
    const words = new Set(tokensOf(file.bare));
    for (const other of code) {
      if (words.has(classOf(other)) || parentsOf(other).includes(classOf(file))) reached.add(other);
    }
  }
  return reached.size > 0 ? code.filter((file) => reached.has(file)) : [...code];
}

/**
 * The numbers in the source. They include the reference's thresholds, which tests should aim at.
 */
export function constantsIn(code: readonly CodeFile[]): number[] {
  return [...new Set(code.flatMap(({ bare }) => bare.match(NUMBER_IN_CODE) ?? []).map(Number))];
}

export function wordsInStrings(code: readonly CodeFile[]): Set<string> {
  const texts = code.flatMap(({ literals }) =>
    literals.map(({ text }) => text.replace(NOT_TEXT, " ")),
  );
  return new Set(texts.flatMap(tokensOf));
}

/**
 * Strings of one word, and the names of classes: what a command's fixed words are compared with.
 */
export function possibleKeywords(code: readonly CodeFile[]): string[] {
  const words = code.flatMap(({ literals, bare }) => [
    ...literals.flatMap(({ text }) => /^["'](\p{L}[\p{L}\d]+)["']$/u.exec(text)?.[1] ?? []),
    ...[...bare.matchAll(/\bclass\s+(\w+)/g)].map(([, name = ""]) => name),
  ]);
  return [...new Set(words)];
}

/**
 * Cuts a Python file off at `if __name__`. Tests that only call its functions never run that part.
 */
export function withoutMainPart(file: CodeFile): CodeFile {
  const start = file.bare.search(/^if __name__\b/m);
  if (start === -1) return file;
  const literals = file.literals.filter(({ offset }) => offset < start);
  return { ...file, literals, bare: file.bare.slice(0, start) };
}
