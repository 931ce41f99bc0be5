/**
 * Runs the reference on slightly changed examples, to learn what the examples alone do not show.
 */
import { itemAt } from "@games/core";
import { joinLine, NUMBER, type ParsedLine } from "../../grammar/examples.js";
import { addFrame, type Frame } from "../../grammar/grammar.js";
import { lineTemplates, wordsIn } from "../../grammar/templates.js";
import { commonLength, linesOf, scriptOf } from "../../support/lines.js";
import type { Ask } from "../white-box.js";

export interface Example {
  readonly lines: readonly ParsedLine[];
  readonly output: string;
}

/** Rare characters of the same sort as this one. */
function replacementsFor(character: string): string {
  if (/\p{Ll}/u.test(character)) return "qzxjvk";
  if (/\p{Lu}/u.test(character)) return "QZXJVK";
  return /\d/.test(character) ? "73958" : "";
}

/** An unused word that differs only at its end, so that it keeps its length and sorts alike. */
function lookAlike(word: string, taken: ReadonlySet<string>): string {
  const alphabet = replacementsFor(word.slice(-1));
  const changed = Array.from(alphabet, (letter) => word.slice(0, -1) + letter);
  const candidates = [...(word.length > 1 ? changed : []), `${word}q`, `${word}qq`];
  return candidates.find((each) => !taken.has(each)) ?? `${word}qqq`;
}

export class Experiments {
  readonly #frame: Frame;
  readonly #examples: readonly Example[];
  readonly #ask: Ask;
  readonly #words: Set<string>;

  constructor(frame: Frame, examples: readonly Example[], ask: Ask) {
    this.#frame = frame;
    this.#examples = examples;
    this.#ask = ask;
    const lines = examples.flatMap((example) => example.lines);
    this.#words = new Set(lines.flatMap(({ args }) => args.map(({ word }) => word)));
  }

  #run(lines: readonly ParsedLine[]): Promise<string | undefined> {
    return this.#ask(scriptOf(addFrame(this.#frame, lines.map(joinLine))));
  }

  /** A word that no example has, in place of this one. */
  unusedWordLike(word: string): string {
    if (!NUMBER.test(word)) return lookAlike(word, this.#words);
    let number = Math.floor(Number(word)) + 1;
    while (this.#words.has(`${number}`)) number++;
    return `${number}`;
  }

  /**
   * Whether these words are only names to the reference: replacing them changes nothing in the
   * output except the words themselves.
   */
  async areFree(words: ReadonlySet<string>): Promise<boolean> {
    const renamed = new Map<string, string>();
    for (const word of words) {
      renamed.set(word, lookAlike(word, new Set([...this.#words, ...renamed.values()])));
    }
    const rename = (word: string): string => renamed.get(word) ?? word;
    const changes = new Set(
      [...renamed].map(([from, to]) =>
        `${wordsIn(from).at(-1)} ${wordsIn(to).at(-1)}`.toLowerCase(),
      ),
    );
    for (const example of this.#examples) {
      const lines = example.lines.map(({ command, args }) => ({
        command: rename(command),
        args: args.map((arg) => ({ ...arg, word: rename(arg.word) })),
      }));
      if (lines.map(joinLine).join() === example.lines.map(joinLine).join()) continue;
      const output = await this.#run(lines);
      const before = wordsIn(example.output);
      const after = wordsIn(output ?? "");
      const isAlike = (word: string, at: number): boolean =>
        word === after[at] || changes.has(`${word} ${after[at]}`.toLowerCase());
      if (output === undefined || before.length !== after.length || !before.every(isAlike)) {
        return false;
      }
    }
    return true;
  }

  /** Those of the words that mean something to the reference, found by halving. */
  async keywordsAmong(words: readonly string[]): Promise<string[]> {
    if (words.length === 0 || (await this.areFree(new Set(words)))) return [];
    if (words.length === 1) return [...words];
    const half = Math.ceil(words.length / 2);
    const found = await Promise.all(
      [words.slice(0, half), words.slice(half)].map((some) => this.keywordsAmong(some)),
    );
    return found.flat();
  }

  /**
   * Runs an example up to `line`, with `other` in place of that line. Gives the templates of the
   * output lines (see `lineTemplates`), or undefined if there is no proper answer.
   */
  async #templatesWith(line: ParsedLine, other: ParsedLine): Promise<string[] | undefined> {
    const lines = this.#examples.find((example) => example.lines.includes(line))?.lines ?? [];
    const output = await this.#run([...lines.slice(0, lines.indexOf(line)), other]);
    const names = new Set([...this.#words, ...other.args.map(({ word }) => word)].flatMap(wordsIn));
    // A name may be part of a longer word, as Speed is of SpeedMotorcycle.
    const isName = (word: string): boolean =>
      names.has(word) || other.args.some((arg) => arg.word.length > 2 && word.startsWith(arg.word));
    // An empty line is what a reference prints when it has no answer.
    const hasNoAnswer = output === undefined || linesOf(output).at(-1)?.trim() === "";
    return hasNoAnswer ? undefined : lineTemplates(output, isName);
  }

  /**
   * Tries two words in the place of one argument, and says whether the second gets another kind of
   * answer than the first. "Breaks" means that the reference gave no proper answer.
   */
  async compare(
    { line, position }: { readonly line: ParsedLine; readonly position: number },
    first: string,
    second: string,
  ): Promise<"first breaks" | "second breaks" | "same kind" | "other kind"> {
    const lineWith = (word: string): ParsedLine => ({
      ...line,
      args: line.args.map((arg, at) => (at === position ? { ...arg, word } : arg)),
    });
    const [one, other] = await Promise.all(
      [first, second].map((word) => this.#templatesWith(line, lineWith(word))),
    );
    if (!other) return "second breaks";
    if (!one) return "first breaks";
    const from = commonLength(other, one);
    const isOther =
      from < other.length && from < one.length && !one.slice(from).includes(itemAt(other, from));
    return isOther ? "other kind" : "same kind";
  }

  /** How the output changes when one line of an example gives way to others. */
  async replace(
    line: ParsedLine,
    others: readonly ParsedLine[],
  ): Promise<"breaks" | "same" | "other values" | "new kind of line"> {
    const example = this.#examples.find(({ lines }) => lines.includes(line));
    if (!example) return "breaks";
    const changed = example.lines.flatMap((each) => (each === line ? others : [each]));
    const output = await this.#run(changed);
    if (output === undefined) return "breaks";
    if (output === example.output) return "same";
    const words = [...this.#words, ...others.flatMap(({ args }) => args.map(({ word }) => word))];
    const names = new Set(words.flatMap(wordsIn));
    const templatesIn = (text: string): string[] => lineTemplates(text, (word) => names.has(word));
    const known = new Set(templatesIn(example.output));
    return templatesIn(output).every((template) => known.has(template))
      ? "other values"
      : "new kind of line";
  }
}
