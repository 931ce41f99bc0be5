/** Makes rules, and a scheme of them for a problem whose scripts have one command on each line. */
import { commandOf, removeFrame, type Frame } from "../grammar/grammar.js";
import type { Test } from "../model/problem.js";
import { END, START, type Answer, type Rule, type Scheme } from "../model/rule.js";
import { getOrCreate, groupBy } from "../support/collections.js";
import { linesOf } from "../support/lines.js";
import { align } from "./align.js";
import { Message } from "./message.js";

const SUBJECTS = new Map([
  [START, "The program should start with"],
  [END, "The program should end with"],
]);

/** What a rule is made from. */
export interface RuleSettings extends Omit<Rule, "name" | "says"> {
  /** By default, the command and the answer that is expected. */
  readonly says?: string | undefined;
}

/** Names a rule after its command and its first message. */
export function createRule({ says, ...rule }: RuleSettings): Rule {
  const [first = "", ...others] = rule.messages;
  const subject = SUBJECTS.get(rule.command) ?? `${rule.command} should answer`;
  const rest = others.length > 0 ? " and the lines after it" : "";
  return {
    ...rule,
    name: `${rule.command}: ${first}`,
    says: says ?? `${subject} "${first}"${rest}`,
  };
}

/**
 * The rule for a command's answers that no listed rule matches. With it, those lines are still
 * marked, for example in a test that the instructor added.
 */
const otherAnswersTo = (command: string): Rule => ({
  name: `${command}: other answers`,
  command,
  messages: [],
  points: 1,
  says: `${SUBJECTS.get(command) ?? `${command} should answer`} what is expected`,
});

/** Caches the answers of each test, because they are needed again for every student. */
export function remembering(answersTo: Scheme["answersTo"]): Scheme["answersTo"] {
  const known = new WeakMap<object, readonly Answer[]>();
  return (test) => {
    const answers = known.get(test) ?? answersTo(test);
    known.set(test, answers);
    return answers;
  };
}

/** `knownCommands` are the problem's commands, including any that has no rule. */
export function createScheme(
  rules: readonly Rule[],
  frame: Frame,
  knownCommands: readonly string[],
): Scheme {
  const withMessages = rules.map((rule) => ({
    rule,
    messages: rule.messages.map((text) => new Message(text)),
  }));
  const kinds = groupBy(withMessages, ({ rule }) => rule.command);
  const fits = (message: Message, line: string): boolean => message.valuesIn(line) !== undefined;
  const isKnown = (command: string): boolean =>
    kinds.has(command) || knownCommands.includes(command);
  const unlisted = new Map<string, Rule>();

  function findAnswers(input: string, expected: string): Answer[] {
    const script = linesOf(input);
    const commands = removeFrame(frame, script);
    const lines = linesOf(expected.trimEnd());
    const firstLine = frame.countsLines ? 1 : 0;
    const stretches = align(commands, lines, { kinds, fits, isPartial: true });
    return stretches.flatMap(({ kind, from, to }, at) => {
      if (from === to) return [];
      const line = commands[at - 1];
      const frameCommand = at === 0 ? START : END;
      // Use the first word only if it is a known command. It could be a name from a secret test,
      // and students see the rule's name.
      const word = line !== undefined && isKnown(commandOf(line)) ? commandOf(line) : "A command";
      const command = line === undefined ? frameCommand : word;
      const rule = kind?.rule ?? getOrCreate(unlisted, command, () => otherAnswersTo(command));
      const inputLine = at === 0 ? 0 : Math.min(script.length, firstLine + at);
      return { rule, inputLine, from, lines: lines.slice(from, to) };
    });
  }

  return { rules, answersTo: remembering(({ input, expected }) => findAnswers(input, expected)) };
}

export const rulesIn = (scheme: Scheme, test: Test): Rule[] =>
  scheme.answersTo(test).map(({ rule }) => rule);

/** The rules that these tests have answers for, in the scheme's order. */
export function testedRules(scheme: Scheme, tests: readonly Test[]): Rule[] {
  const tested = new Set(tests.flatMap((test) => rulesIn(scheme, test)));
  return [...new Set([...scheme.rules, ...tested])].filter((rule) => tested.has(rule));
}
