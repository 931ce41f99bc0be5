/** Writes the outcomes that were seen as rules, with blanks that a person can read. */
import { itemAt } from "@games/core";
import { readLine } from "../../grammar/forms.js";
import type { Grammar } from "../../grammar/grammar.js";
import { isNumber } from "../../grammar/tokens.js";
import { END, START, type Rule } from "../../model/rule.js";
import { Message } from "../../rules/message.js";
import { createRule } from "../../rules/scheme.js";
import { bestBy, getOrCreate, groupBy } from "../../support/collections.js";
import type { Pool } from "./search/search.js";
import { allSteps, linesIn, scriptWordsOf, type Trace } from "./search/trace.js";
import type { Tracer } from "./search/tracer.js";

const WORKED_OUT_POINTS = 3;
/**
 * With more rules than this, the output is probably free text and not fixed messages, so no rules
 * are written.
 */
const MOST_RULES = 60;
const SEPARATOR = /([\s,;:()[\]|=/>]+|(?<=\s)-(?=\s))/;
const MOST_SEEN = 400;

/** What stood in one blank, in a script whose words have these kinds. */
interface Filling {
  readonly value: string;
  readonly kinds: ReadonlyMap<string, string>;
}

function kindsOfWords(grammar: Grammar, { steps }: Trace): Map<string, string> {
  const args = steps.flatMap(({ line }) => readLine(grammar, line)?.args ?? []);
  return new Map(args.map(({ slot, word }) => [word, slot.kind]));
}

/**
 * The most common kind among a blank's values. Undefined unless every value is a word of its
 * script.
 */
function kindOf(fillings: readonly Filling[]): string | undefined {
  const kinds = fillings.flatMap(({ value, kinds }) => kinds.get(value) ?? []);
  if (kinds.length < fillings.length) return undefined;
  return bestBy([...groupBy(kinds, (kind) => kind)], ([, all]) => all.length)[0]?.[0];
}

/**
 * Turns the values seen in one place of a message into named blanks, such as `<number>` or
 * `<name>: <number>`.
 */
function blanksFor(fillings: readonly Filling[], isFixed: (value: string) => boolean): string {
  const values = new Set(fillings.map(({ value }) => value));
  const [first = ""] = values;
  if (values.size === 1 && isFixed(first)) return first;
  if ([...values].every((value) => /^-?\d[\d.]*$/.test(value))) return "<number>";
  const kind = kindOf(fillings);
  if (kind !== undefined) return `<${kind.replace(/^(?!\p{L})|^number/u, "word$&")}>`;
  const separatorsIn = (value: string): string =>
    value
      .split(SEPARATOR)
      .filter((_, at) => at % 2 === 1)
      .join("\n");
  if (new Set([...values].map(separatorsIn)).size > 1) return "<list>";
  const parts = first.split(SEPARATOR);
  if (parts.length === 1) return "<word>";
  const partAt = (at: number): Filling[] =>
    fillings.map((each) => ({ ...each, value: itemAt(each.value.split(SEPARATOR), at) }));
  return parts
    .map((part, at) => (at % 2 === 1 || part === "" ? part : blanksFor(partAt(at), isFixed)))
    .join("");
}

/**
 * Numbers repeated labels, as in `<number>` and `<number 2>`, so that another wording can say which
 * blank it means.
 */
function numbered(text: string): string {
  const message = new Message(text);
  return message.fill((label, at) => {
    const count = message.labels.slice(0, at + 1).filter((each) => each === label).length;
    return count === 1 ? `<${label}>` : `<${label} ${count}>`;
  });
}

interface Seen {
  readonly values: readonly string[];
  readonly kinds: ReadonlyMap<string, string>;
}

/**
 * Collects the output lines that match each message. All lines from the tests are kept, and lines
 * from other scripts only up to `MOST_SEEN`.
 */
function linesSeen(
  { grammar, answers }: Tracer,
  tests: readonly Trace[],
  others: readonly Trace[],
): Map<Message, Seen[]> {
  const seen = new Map<Message, Seen[]>();
  for (const trace of [...tests, ...others]) {
    const kinds = kindsOfWords(grammar, trace);
    const words = scriptWordsOf(linesIn(trace.steps));
    const most = tests.includes(trace) ? Infinity : MOST_SEEN;
    for (const { outcome, answer } of allSteps(trace)) {
      for (const [at, line] of answer.entries()) {
        const possible = at === 0 ? outcome.messages.slice(0, 1) : outcome.messages.slice(1);
        const [message] = bestBy(
          possible.filter((each) => answers.fits(each, line, words)),
          ({ exactness }) => exactness,
        );
        const lines = message ? getOrCreate(seen, message, () => []) : [];
        if (lines.length < most) lines.push({ values: message?.valuesIn(line) ?? [], kinds });
      }
    }
  }
  return seen;
}

/**
 * Makes a rule of each outcome that the tests have. Gives none if most commands print nothing,
 * because a wrong output would then not show which command is at fault.
 */
export function findRules(tracer: Tracer, pool: Pool, written: readonly Trace[]): Rule[] {
  const { answers, grammar } = tracer;
  const steps = pool.examples.flatMap((example) => example.steps);
  if (2 * steps.filter(({ answer }) => answer.length > 0).length < steps.length) return [];
  const tests = [...pool.examples, ...written];
  const tested = new Set(tests.flatMap(allSteps).map(({ outcome }) => outcome));
  const seen = linesSeen(tracer, tests, pool.all);
  const commands = [START, ...grammar.forms.map(({ command }) => command), END];
  const outcomes = answers.all
    .filter(
      (outcome) =>
        tested.has(outcome) && outcome.messages.length > 0 && commands.includes(outcome.command),
    )
    .sort(
      (a, b) =>
        commands.indexOf(a.command) - commands.indexOf(b.command) ||
        Number(answers.isRefusal(a)) - Number(answers.isRefusal(b)),
    );
  if (outcomes.length > MOST_RULES) return [];

  const rules = outcomes.map((outcome) => {
    const isFixed = (value: string): boolean =>
      isNumber(value)
        ? !outcome.isWorkedOut && answers.isRefusal(outcome)
        : answers.isInSource(value);
    const messages = outcome.messages.flatMap((message) => {
      const lines = seen.get(message);
      const fillingsAt = (at: number): Filling[] =>
        (lines ?? []).map(({ values, kinds }) => ({ value: values[at] ?? "", kinds }));
      return lines ? numbered(message.fill((_, at) => blanksFor(fillingsAt(at), isFixed))) : [];
    });
    return createRule({
      command: outcome.command,
      messages,
      points: outcome.isWorkedOut ? WORKED_OUT_POINTS : 1,
    });
  });
  return rules.filter(({ name }, at) => rules.findIndex((rule) => rule.name === name) === at);
}
