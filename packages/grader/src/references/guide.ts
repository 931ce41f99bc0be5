/** Makes a guide to a problem's scripts out of its own solutions and its grammar. */
import { commandsIn, inferFrame, looksLikeCommands, NUMBER } from "../grammar/examples.js";
import { makeValid } from "../grammar/forms.js";
import type { Grammar } from "../grammar/grammar.js";
import type { Guide, Problem, Test } from "../model/problem.js";
import type { Checker } from "../model/result.js";
import type { Scheme } from "../model/rule.js";
import { readValid } from "../shapes/conditions.js";
import { draftInput, EDGE_STYLES } from "../shapes/draft-input.js";
import type { Shape } from "../shapes/shape.js";
import { smallerInputs } from "../shapes/smaller.js";
import { scriptOf } from "../support/lines.js";
import { createExplainer, explainerOfRules } from "./explainer.js";
import { findKeywords } from "./keywords.js";
import type { References } from "./references.js";

/**
 * Whether all lines have numbers and words in the same places, such as two numbers on each line.
 */
function areLinesAlike(lines: readonly string[]): boolean {
  const shapeOf = (line: string): string =>
    line
      .split(/\s+/)
      .map((word) => NUMBER.test(word))
      .join();
  return new Set(lines.map(shapeOf)).size === 1;
}

/**
 * Guesses a minimal grammar, so that the tests can be shrunk by dropping lines. Undefined if lines
 * cannot be dropped, as in a matrix.
 */
function guessGrammar(tests: readonly Test[]): Grammar | undefined {
  const inputs = tests.map(({ input }) => input);
  const frame = inferFrame(inputs);
  const scripts = inputs.map((input) => commandsIn(frame, input));
  const varies = new Set(scripts.map((lines) => lines.length)).size > 1;
  const canCut = looksLikeCommands(frame, inputs) || (varies && areLinesAlike(scripts.flat()));
  return canCut ? { frame, forms: [], kinds: new Map() } : undefined;
}

function guideTo(shape: Shape): Pick<Guide, "shrinking" | "draft"> {
  return {
    shrinking: {
      makeValid: (lines) => (readValid(shape, scriptOf(lines)) ? [...lines] : undefined),
      smaller: (input) => smallerInputs(shape, input),
    },
    draft: (random) => draftInput(shape, random.pick([...EDGE_STYLES, {}, {}]), random),
  };
}

export function createGuide(
  problem: Problem,
  tests: readonly Test[],
  reference: References | undefined,
  { checker, scheme }: { checker: Checker; scheme: Scheme | undefined },
): Guide {
  const shape = problem.scripts?.shape;
  if (shape && reference) {
    const explainer = scheme && explainerOfRules(scheme);
    return { reference, ...guideTo(shape), keywords: findKeywords(problem, tests), explainer };
  }
  const grammar = problem.scripts?.grammar ?? guessGrammar(tests);
  const shrinking = grammar && {
    makeValid: (lines: readonly string[]) => makeValid(grammar, lines),
  };
  if (!reference) return { shrinking, explainer: scheme && explainerOfRules(scheme) };
  const keywords = findKeywords(problem, tests);
  if (scheme) return { reference, shrinking, keywords, explainer: explainerOfRules(scheme) };
  const wording = { remarks: problem.scripts?.remarks, keywords };
  const explainer = grammar && createExplainer(reference, grammar, wording, checker);
  return { reference, shrinking, keywords, explainer };
}
