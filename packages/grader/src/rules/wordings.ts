/** Other wordings of a rule's messages: accepting them, and finding them in what students print. */
import { distance } from "fastest-levenshtein";
import type { Checker } from "../model/result.js";
import type { Rule } from "../model/rule.js";
import { bestBy } from "../support/collections.js";
import { escapePattern, linesOf, scriptOf } from "../support/lines.js";
import { Message } from "./message.js";

interface Wording {
  readonly message: Message;
  readonly other: Message;
}

/** Throws if the wording has a blank that its message cannot fill. */
export function readWording(text: string, messages: readonly string[]): Wording {
  const [nearest = ""] = bestBy(messages, (message) => -distance(message, text));
  const message = new Message(nearest);
  const other = new Message(text);
  const unknown = other.labels.find((label) => !message.labels.includes(label));
  if (unknown !== undefined) throw new Error(`"${message.text}" has no blank <${unknown}>`);
  return { message, other };
}

function isWordingOf(expected: string, actual: string, { message, other }: Wording): boolean {
  const values = message.valuesIn(expected);
  if (!values) return false;
  // If several blanks have the same label, they get that label's values in order.
  const valueOf = (label: string, at: number): string => {
    const own = values.filter((_, place) => message.labels[place] === label);
    const earlier = other.labels.slice(0, at).filter((each) => each === label);
    return own[earlier.length] ?? own[0] ?? "";
  };
  return other.fill(valueOf) === actual.trimEnd();
}

/**
 * Wraps a checker, so that a line in one of the rules' accepted wordings counts as the expected
 * line.
 */
export function withAcceptedWordings(checker: Checker, rules: readonly Rule[]): Checker {
  const wordings = rules.flatMap(({ accepted = [], messages }) =>
    accepted.map((text) => readWording(text, messages)),
  );
  if (wordings.length === 0) return checker;
  return (expected, actual) => {
    if (!checker(expected, actual)) return undefined;
    const wanted = linesOf(expected);
    const reworded = linesOf(actual).map((line, at) => {
      const right = wanted[at];
      if (right === undefined || right === line) return line;
      return wordings.some((wording) => isWordingOf(right, line, wording)) ? right : line;
    });
    return checker(expected, scriptOf(reworded));
  };
}

/**
 * If `actual` has the expected data in other words, gives those words with blanks for the data,
 * such as `Added <name>!`. That text could go in the rule's `accept` list. Otherwise gives
 * undefined.
 */
export function wordingOf(
  { messages }: Rule,
  expected: string,
  actual: string,
): string | undefined {
  const fitting = messages
    .map((text) => new Message(text))
    .filter((each) => each.valuesIn(expected));
  const [message] = bestBy(fitting, ({ exactness }) => exactness);
  const values = message?.valuesIn(expected);
  if (!message || !values || message.valuesIn(actual)) return undefined;
  let text = actual.trimEnd();
  for (const [at, value] of values.entries()) {
    const alone = new RegExp(String.raw`(?<![\p{L}\d<])${escapePattern(value)}(?![\p{L}\d>])`, "u");
    if (!alone.test(text)) return undefined;
    text = text.replace(alone, () => `<${message.labels[at]}>`);
  }
  return isWordingOf(expected, actual, { message, other: new Message(text) }) ? text : undefined;
}
