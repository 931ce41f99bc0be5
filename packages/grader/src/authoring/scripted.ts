/** Makes a problem of a reference solution that runs inside the grader, a line at a time. */
import type { StartSession } from "@games/core";
import { createRandom, type Random } from "@games/core";
import { quote } from "@games/core/text";
import { createChecker } from "../checkers/checkers.js";
import { commandOf } from "../grammar/grammar.js";
import { wordsOf } from "../grammar/tokens.js";
import type {
  Cause,
  Controller,
  OtherEdition,
  OutputPosition,
  PartName,
  Problem,
  Reasoning,
  Test,
} from "../model/problem.js";
import type { Answer, Rule } from "../model/rule.js";
import type { Structure } from "../model/structure.js";
import { Message } from "../rules/message.js";
import { remembering } from "../rules/scheme.js";
import { bestBy } from "../support/collections.js";
import { digestOf } from "../support/digest.js";
import { linesOf, scriptOf } from "../support/lines.js";

/** A small script that shows one rule. */
export interface NamedCase extends Pick<Test, "name" | "focus"> {
  /** The script. */
  readonly lines: readonly string[];
}

/**
 * Functions that write random scripts, by name. Each tests one thing that a solution could get
 * wrong, such as long names or many players.
 */
export type Generators = Readonly<Record<string, (random: Random) => string[]>>;

/** Why the reference prints what it does for one line of a script. */
export interface Step extends Reasoning {
  /**
   * Gives the name of the rule for each output line that this step finishes. By default, the rule
   * is found from the command and the first line of its answer.
   */
  readonly ruleOf?: (printed: string) => string;
}

/** An exercise in which each line of a script is a command. */
export interface ScriptedProblem {
  /** Its name in the reports. */
  readonly id: string;
  /** What `serve` shows of the exercise, in Markdown. */
  readonly statement?: string;
  /** The reference solution. */
  readonly session: StartSession;
  /**
   * Makes a function that is called with each line of a script in turn, and explains that line's
   * output. It is first called with undefined, to explain what is printed before any input.
   */
  readonly follow: () => (line: string | undefined) => Step;
  /**
   * The rules that points are given for. Every answer must match one. Without rules, each test
   * passes or fails as a whole.
   */
  readonly rules?: readonly Rule[];
  /** The first tests, simplest first. */
  readonly cases: readonly NamedCase[];
  /** Each writes one more test. */
  readonly generators: Generators;
  /** The words that mean something after a command, in lower case. */
  readonly fixedWords: readonly string[];
  /** Drops the lines whose outcome the statement leaves open. Undefined if no script remains. */
  readonly makeValid: (lines: readonly string[]) => string[] | undefined;
  /** The classes that are asked for. */
  readonly structure?: Structure;
  /** The class that the tests call, where they need no main program. */
  readonly controller?: Controller;
  /** Starter code and drivers by their paths, which replace a student's own copies. */
  readonly given?: Map<string, Uint8Array>;
  /** Without them, each test and each class is worth one point. */
  readonly points?: Readonly<Partial<Record<PartName, number>>>;
  /**
   * Students will upload their work to SoftUni's judge, so reports warn them about things that
   * would fail there.
   */
  readonly isForSoftUni?: boolean;
  /**
   * Another course's version of this exercise. A solution to that version gets no mark instead of a
   * zero.
   */
  readonly otherEdition?: OtherEdition;
}

/** What the reference prints before it reads anything, and then for each line. */
function outputsOf(start: StartSession, lines: readonly string[]): string[] {
  let printed = "";
  const session = start({
    print(text) {
      printed += text;
    },
    note: () => undefined,
    error: () => undefined,
  });
  const outputs = [printed];
  for (const line of lines) {
    printed = "";
    const wantsMore = session.feed(line);
    outputs.push(printed);
    if (!wantsMore) break;
  }
  return outputs;
}

/**
 * Finds which line of the script (from 1) printed the output at `position`. Gives the last line if
 * none did.
 */
function lineThatPrints(outputs: readonly string[], position: OutputPosition): number {
  let line = 0;
  let column = 0;
  for (const [inputLine, output] of outputs.entries()) {
    line += output.split("\n").length - 1;
    const lastBreak = output.lastIndexOf("\n");
    column = lastBreak === -1 ? column + output.length : output.length - lastBreak - 1;
    if (line > position.line || (line === position.line && column > position.column)) {
      return inputLine;
    }
  }
  return outputs.length - 1;
}

function causeAt(
  { session, follow }: ScriptedProblem,
  test: Test,
  position: OutputPosition,
): Cause | undefined {
  const lines = linesOf(test.input);
  const outputs = outputsOf(session, lines);
  // A test that expects something else than the reference prints cannot be explained by it.
  if (createChecker("trim-end")(test.expected, outputs.join(""))) return undefined;
  const inputLine = lineThatPrints(outputs, position);
  const explain = follow();
  let reasoning = explain(undefined);
  for (const line of lines.slice(0, inputLine)) reasoning = explain(line);
  return { ...reasoning, inputLine };
}

function ruleFor(rules: readonly Rule[], line: string, answer: string): Rule | undefined {
  const own = rules.filter(
    ({ command }) => command.toLowerCase() === commandOf(line).toLowerCase(),
  );
  const firstOf = ({ messages }: Rule): Message => new Message(messages[0] ?? "");
  const fitting = own.filter((rule) => firstOf(rule).valuesIn(answer));
  return bestBy(fitting, (rule) => firstOf(rule).exactness)[0];
}

/**
 * Splits the reference's output into answers. A prompt has no line ending, so it belongs to the
 * next answer, which finishes its line.
 */
function answersTo({ session, follow, rules = [] }: ScriptedProblem, input: string): Answer[] {
  const script = linesOf(input);
  const outputs = outputsOf(session, script);
  const lines = linesOf(outputs.join("").trimEnd());
  const explain = follow();
  const answers: (Answer & { lines: string[] })[] = [];
  let from = 0;
  for (const [inputLine, output] of outputs.entries()) {
    const line = script[inputLine - 1];
    const { ruleOf } = explain(line);
    const isLast = inputLine === outputs.length - 1;
    const own = lines.slice(from, isLast ? undefined : from + output.split("\n").length - 1);
    const prompt = outputs[inputLine - 1]?.split("\n").at(-1) ?? "";
    const usual = ruleFor(rules, line ?? "", own[0] ?? "");
    for (const printed of own) {
      const rule = ruleOf ? rules.find(({ name }) => name === ruleOf(printed)) : usual;
      if (!rule) throw new Error(`the problem has no rule for the answer ${quote(printed)}`);
      const last = answers.at(-1);
      if (last?.inputLine === inputLine && last.rule === rule) last.lines.push(printed);
      else {
        answers.push({
          rule,
          inputLine,
          from,
          lines: [printed],
          prompt: last?.inputLine === inputLine ? "" : prompt,
        });
      }
      from++;
    }
  }
  return answers;
}

/** Makes a problem whose reference is a function. Its tests need no program to be run. */
export function scriptedProblem(scripts: ScriptedProblem): Problem {
  const { id, rules, structure, controller, given, points, isForSoftUni, otherEdition } = scripts;
  const answer = (lines: readonly string[]): string => outputsOf(scripts.session, lines).join("");
  const testOf = ({ name, lines, focus }: NamedCase): Test => ({
    name,
    input: scriptOf(lines),
    expected: answer(lines),
    focus,
  });
  const commands = scripts.cases.flatMap(({ lines }) =>
    lines.flatMap((line) => wordsOf(line).slice(0, 1)),
  );
  const generators = Object.entries(scripts.generators);

  /** Takes the generators in turn. */
  function generate(seed: number, count: number): Test[] {
    const rounds = Math.ceil(count / generators.length);
    return Array.from({ length: rounds }, () => generators)
      .flat()
      .slice(0, count)
      .map(([name, write], at) => testOf({ name, lines: write(createRandom(seed, at)) }));
  }

  return {
    id,
    statement: scripts.statement,
    digest: digestOf(scripts),
    tests: (seed) => [...scripts.cases.map(testOf), ...generate(seed, generators.length)],
    generate,
    guide: {
      reference: { answer: (input) => Promise.resolve(answer(linesOf(input))) },
      keywords: new Set([...commands, ...scripts.fixedWords]),
      shrinking: { makeValid: scripts.makeValid },
      explainer: { causeAt: (test, position) => Promise.resolve(causeAt(scripts, test, position)) },
    },
    scheme: rules && { rules, answersTo: remembering(({ input }) => answersTo(scripts, input)) },
    structure,
    controller,
    given,
    points,
    isForSoftUni,
    otherEdition,
  };
}
