/** Tells a slip in an answer from an answer of another outcome. */
import { distance } from "fastest-levenshtein";
import { isNumber, plainToken, replaceTokens, tokensOf } from "../grammar/tokens.js";
import type { Rule } from "../model/rule.js";
import { Message } from "./message.js";

const MARK = "§";
/** A mark, with the signs and other marks up to the next word. */
const MARKS_IN_A_ROW = /-?§[^\p{L}]*/gu;
/** The start of a line tells which message it is, and comparing takes the square of the length. */
const COMPARED_CHARACTERS = 300;

/** Two lines are near if at most this share of the longer one differs. */
const NEAR = 0.4;

export const areNear = (one: string, other: string): boolean =>
  distance(one, other) <= NEAR * Math.max(one.length, other.length);

/** Reads lines of output beside one script, whose words are their data. */
export class Outcomes {
  readonly #data: ReadonlySet<string>;
  readonly #shapes: ReadonlyMap<Rule, readonly string[]>;

  constructor(rules: readonly Rule[], input: string) {
    const commands = new Set(rules.map(({ command }) => command));
    this.#data = new Set(tokensOf(input).filter((token) => !commands.has(token)));
    const shapeOfMessage = (text: string): string =>
      this.#shapeOf(new Message(text).fill(() => MARK));
    this.#shapes = new Map(rules.map((rule) => [rule, rule.messages.map(shapeOfMessage)]));
  }

  #isData(token: string): boolean {
    return isNumber(token) || this.#data.has(token);
  }

  /** The line with one mark for each stretch of data, so that lines of one message are equal. */
  #shapeOf(line: string): string {
    const [marked = ""] = replaceTokens([line.trimEnd()], (token) =>
      this.#isData(token) ? MARK : token,
    );
    return marked.replace(MARKS_IN_A_ROW, MARK).slice(0, COMPARED_CHARACTERS);
  }

  /** Whether the line is nearer to the expected one than to the start of any other answer. */
  isSlip(rule: Rule, expected: string, actual: string): boolean {
    const wanted = this.#shapeOf(expected);
    const given = this.#shapeOf(actual);
    const own = distance(wanted, given);
    return [...this.#shapes].every(
      ([other, [first]]) =>
        other === rule || first === undefined || first === wanted || own < distance(first, given),
    );
  }

  isNearTo(rule: Rule, line: string): boolean {
    const [first] = this.#shapes.get(rule) ?? [];
    return first !== undefined && areNear(first, this.#shapeOf(line));
  }

  /** Whether the line is near to no answer at all, and yet is about the same names and numbers. */
  isInOtherWords(expected: string, actual: string): boolean {
    const [subject] = this.dataIn([expected]);
    const hasSubject =
      subject === undefined ? /\p{L} \p{L}/u.test(actual) : this.dataIn([actual]).includes(subject);
    return hasSubject && ![...this.#shapes.keys()].some((rule) => this.isNearTo(rule, actual));
  }

  haveOneShape(one: string, other: string): boolean {
    return this.#shapeOf(one) === this.#shapeOf(other);
  }

  startsAnAnswer(line: string): boolean {
    const shape = this.#shapeOf(line);
    return [...this.#shapes.values()].some(([first]) => first === shape);
  }

  mayFollow(rule: Rule, line: string): boolean {
    return this.#shapes.get(rule)?.slice(1).includes(this.#shapeOf(line)) ?? false;
  }

  /** The names and numbers in some lines, with 5 and 5.00 alike. */
  dataIn(lines: readonly string[]): string[] {
    const data = lines.flatMap(tokensOf).filter((token) => this.#isData(token));
    return data.map(plainToken);
  }
}
