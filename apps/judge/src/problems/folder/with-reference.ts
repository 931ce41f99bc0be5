/** Gives a problem that is a folder what the built-in ones have: a reference, shrinking and blame. */
import { itemAt } from "@games/core";
import type { GradingContext } from "../../marking/grading-context.js";
import { binarySearch } from "../../model/binary-search.js";
import { linesOf, scriptOf } from "../../model/lines.js";
import type { Explainer, Problem, Test } from "../../model/problem.js";
import { commandsIn, inferFrame, looksLikeCommands, NUMBER } from "../grammar/examples.js";
import { makeValid } from "../grammar/forms.js";
import { commandOf, addFrame, removeFrame, type Grammar } from "../grammar/grammar.js";
import { createAudit } from "./audit.js";
import type { FolderProblem } from "./load.js";
import { References, rightSolutions } from "./references.js";

/** Finding the command that printed a line takes several runs of the reference. */
const MOST_FAILURES_EXPLAINED = 3;

/** Lines of one shape, such as two numbers each, where no line says how many others there are. */
function areLinesAlike(lines: readonly string[]): boolean {
  const shapeOf = (line: string): string =>
    line
      .split(/\s+/)
      .map((word) => NUMBER.test(word))
      .join();
  return new Set(lines.map(shapeOf)).size === 1;
}

/** Undefined unless lines can be dropped from the inputs. In a matrix, say, they cannot. */
function guessGrammar(tests: readonly Test[]): Grammar | undefined {
  const inputs = tests.map(({ input }) => input);
  const frame = inferFrame(inputs);
  const scripts = inputs.map((input) => commandsIn(frame, input));
  const varies = new Set(scripts.map((lines) => lines.length)).size > 1;
  const canCut = looksLikeCommands(frame, inputs) || (varies && areLinesAlike(scripts.flat()));
  return canCut ? { frame, forms: [], kinds: new Map() } : undefined;
}

function createExplainer(
  references: References,
  { frame }: Grammar,
  { grading }: FolderProblem,
  { checker }: GradingContext,
): Explainer {
  return {
    mostFailures: MOST_FAILURES_EXPLAINED,
    async causeAt(test, position) {
      // `answer` refuses a script that it finds unfair, but the instructor's own test still counts.
      const whole =
        (await references.answer(test.input)) ?? (await references.runTest(test.input))?.stdout;
      if (whole === undefined || checker(test.expected, whole)) return undefined;
      const commands = removeFrame(frame, linesOf(test.input));
      const wanted = linesOf(whole).slice(0, position.line + 1);
      const isPrintedFor = async (some: readonly string[]): Promise<boolean> => {
        const run = await references.runTest(scriptOf(addFrame(frame, some)));
        const printed = linesOf(run?.stdout ?? "");
        return wanted.every((line, at) => printed[at] === line);
      };
      if (position.line >= wanted.length) {
        const rule =
          "Nothing is printed after the last answer, and the program ends with its input";
        return { topic: "", rule, details: [], inputLine: linesOf(test.input).length };
      }
      // A command's own answer stays in its place when more commands follow, and a summary does not.
      if (!(await isPrintedFor([...commands, ...commands]))) {
        const rule = "What is printed at the end is as the statement says";
        return { topic: "summary", rule, details: [], inputLine: linesOf(test.input).length };
      }
      const count = await binarySearch(
        (tried) => isPrintedFor(commands.slice(0, tried)),
        commands.length,
      );
      // With a count of 0, the line is printed before any command is read.
      const topic = count === 0 ? "" : commandOf(itemAt(commands, count - 1));
      const linesBeforeCommands = frame.countsLines ? 1 : 0;
      const subject = topic === "" ? "The output" : `The answer to ${topic}`;
      const rule = grading.rules.get(topic) ?? `${subject} is as the statement says`;
      return { topic, rule, details: [], inputLine: count === 0 ? 0 : linesBeforeCommands + count };
    },
  };
}

/** Undefined where it has no right solution in a language that the grader knows. */
export function referencesOf(
  problem: FolderProblem,
  context: GradingContext,
  examples: readonly Test[],
): References | undefined {
  const [first, ...others] = rightSolutions(problem.solutions);
  return (
    first &&
    new References([first, ...others], context, {
      checker: context.checker,
      avoid: problem.grading.avoid,
      examples,
    })
  );
}

export async function withReference(
  problem: FolderProblem,
  context: GradingContext,
): Promise<Problem> {
  const tests = await problem.tests(0);
  const grammar = problem.grading.grammar ?? guessGrammar(tests);
  const reference = referencesOf(problem, context, tests);
  const shrinking = grammar && {
    makeValid: (lines: readonly string[]) => makeValid(grammar, lines),
  };
  if (!reference) return { ...problem, shrinking };
  return {
    ...problem,
    shrinking,
    reference,
    explainer: grammar && createExplainer(reference, grammar, problem, context),
    audit: context.hasOwnTests ? undefined : createAudit(reference, context),
  };
}
