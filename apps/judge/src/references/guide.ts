/** Gives a problem that is a folder what the built-in ones have: a reference, shrinking and blame. */
import { commandsIn, inferFrame, looksLikeCommands, NUMBER } from "../grammar/examples.js";
import { makeValid } from "../grammar/forms.js";
import type { Grammar } from "../grammar/grammar.js";
import { createAudit } from "../marking/audit.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { Problem, Test } from "../model/problem.js";
import type { FolderProblem } from "../problem-files/load.js";
import { createExplainer } from "./explainer.js";
import { findKeywords } from "./keywords.js";
import { References, rightSolutions } from "./references.js";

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
  const keywords = findKeywords(problem, tests);
  return {
    ...problem,
    keywords,
    shrinking,
    reference,
    explainer: grammar && createExplainer(reference, grammar, { ...problem, keywords }, context),
    audit: context.hasOwnTests ? undefined : createAudit(reference, context),
  };
}
