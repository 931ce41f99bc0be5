/**
 * Tells two sorts of wrong answer apart. A "slip" is the right message with a small mistake, such
 * as a typo or a wrong number. The other sort is a different message, which means that the program
 * did something else.
 */
import { distance } from "fastest-levenshtein";
import { isNumber, plainToken, replaceTokens, tokensOf } from "../grammar/tokens.js";
import type { Rule } from "../model/rule.js";
import { Message } from "./message.js";

const MARK = "§";
/** Matches one `MARK` and everything after it up to the next letter, including further marks. */
const MARKS_IN_A_ROW = /-?§[^\p{L}]*/gu;
/**
 * Only this many characters of a line are compared. The start is enough to recognise a message, and
 * the time to compare grows with the square of the length.
 */
const COMPARED_CHARACTERS = 300;

/** Two lines are near if at most this share of the longer one differs. */
const NEAR = 0.4;

export const areNear = (one: string, other: string): boolean =>
  distance(one, other) <= NEAR * Math.max(one.length, other.length);

/**
 * Compares output lines for one script. Numbers and the script's own words count as data, and all
 * other words count as the fixed text of a message.
 */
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

  /**
   * Replaces each run of data in a line with one `MARK`. Lines of the same message then become
   * equal.
   */
  #shapeOf(line: string): string {
    const [marked = ""] = replaceTokens([line.trimEnd()], (token) =>
      this.#isData(token) ? MARK : token,
    );
    return marked.replace(MARKS_IN_A_ROW, MARK).slice(0, COMPARED_CHARACTERS);
  }

  /**
   * Whether `actual` is more like the expected line than like the first line of any other rule's
   * answer.
   */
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

  /**
   * Whether `actual` seems to be the expected answer in the student's own words: it is unlike every
   * known message, but it has the expected line's first name or number. If the expected line has no
   * data, any line of two or more words counts.
   */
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
