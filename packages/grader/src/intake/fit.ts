/** Telling a solution to this problem from other programs that came with it, in any language. */
import type { Files } from "../files/files.js";
import { roughText } from "../files/source-text.js";
import type { Problem, Test, UnitTests } from "../model/problem.js";
import { isSource } from "./kinds.js";

const WORD = /[A-Za-z]{4,}/g;
/** A name of several words, such as ShipList. */
const CLASS_NAME = /\b[A-Z][a-z]+[A-Z]\w+/g;
const READS_INPUT = /stdin|\binput\s*\(|System\.in|readline|readFileSync|open\(0|\bcin\b|scanf/i;
/** Only this much of each test is read. The rest usually repeats the same commands and messages. */
const SAMPLED_CHARACTERS = 2000;

/**
 * Words that a solution to this problem probably contains: the names of its classes, and the words
 * that appear in at least half of the tests.
 */
export function keywordsOf(
  { structure }: Problem,
  tests: readonly Test[],
  unitTests: UnitTests | undefined,
): Set<string> {
  const counts = new Map<string, number>();
  for (const { input, expected } of tests) {
    const text = `${input.slice(0, SAMPLED_CHARACTERS)}\n${expected.slice(0, SAMPLED_CHARACTERS)}`;
    for (const word of new Set(text.match(WORD))) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const common = [...counts].filter(([, count]) => count >= tests.length / 2).map(([word]) => word);
  const required = (structure?.classes ?? []).map(({ name }) => name);
  const unitSources = [...(unitTests?.sources.values() ?? [])];
  const tested = unitSources.flatMap((bytes) => roughText(bytes).match(CLASS_NAME) ?? []);
  return new Set([...tested, ...common, ...required]);
}

export const readsInput = (text: string): boolean => READS_INPUT.test(text);

/**
 * Scores how much some files look like a solution to this problem: a point for having a source, one
 * for reading input, and one for each keyword found. It is 0 if there is no source.
 */
export function fitOf(files: Files, keywords: ReadonlySet<string>): number {
  const signs = new Set<string>();
  for (const [name, bytes] of files) {
    if (!isSource(name)) continue;
    const text = roughText(bytes);
    signs.add("a source");
    if (readsInput(text)) signs.add("reads input");
    for (const [word] of text.matchAll(WORD)) {
      if (keywords.has(word)) signs.add(word);
    }
  }
  return signs.size;
}
