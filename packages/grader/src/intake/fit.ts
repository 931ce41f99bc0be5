/** Telling a solution to this problem from other programs that came with it, in any language. */
import type { Files } from "../files/files.js";
import { roughText } from "../files/source-text.js";
import type { Problem, Test, UnitTests } from "../model/problem.js";
import { isSource } from "./kinds.js";

const WORD = /[A-Za-z]{4,}/g;
/** A name of several words, such as ShipList. */
const CLASS_NAME = /\b[A-Z][a-z]+[A-Z]\w+/g;
const READS_INPUT = /stdin|\binput\s*\(|System\.in|readline|readFileSync|open\(0|\bcin\b|scanf/i;
/** The start of a test has its commands and its messages; the rest repeats them. */
const SAMPLED_CHARACTERS = 2000;

/** The words that a solution is bound to hold: its classes' names, and what most tests say. */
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

/** Higher for sources that look more like a solution; 0 where there is no source at all. */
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
