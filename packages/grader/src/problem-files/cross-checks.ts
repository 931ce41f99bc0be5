/**
 * Checks for mistakes in `grading.yaml` that can be found only by comparing it with the problem's
 * tests and its reference solution.
 */
import { itemAt } from "@games/core";
import { quote, suggest } from "@games/core/text";
import { roughText } from "../files/source-text.js";
import type { Solution, Test } from "../model/problem.js";
import { Outcomes } from "../rules/outcomes.js";
import type { GradingYaml } from "./grading-yaml.js";

/**
 * Throws if no test has a rule's answer, but a test has a very similar one. That is probably a typo
 * in the rule. Without this check the rule would silently not be scored, and its lines would count
 * under "other answers", which is worth 1 point.
 */
export function checkRules({ scheme, file }: GradingYaml, tests: readonly Test[]): void {
  if (!scheme) return;
  const answers = tests.flatMap((test) =>
    scheme.answersTo(test).map((answer) => ({ ...answer, test })),
  );
  const tested = new Set(answers.map(({ rule }) => rule));
  const unlisted = answers.filter(({ rule }) => !scheme.rules.includes(rule));
  for (const [at, rule] of scheme.rules.entries()) {
    if (tested.has(rule)) continue;
    // Statements often write `{name}` for a value, so an author may have copied that for `<name>`.
    const written = {
      ...rule,
      messages: rule.messages.map((text) => text.replace(/\{(.*?)\}/g, "<$1>")),
    };
    const meant = unlisted.find(
      ({ rule: { command }, lines, test }) =>
        command === rule.command &&
        new Outcomes([written], test.input).isNearTo(written, itemAt(lines, 0)),
    );
    if (!meant) continue;
    throw file.mistake(
      ["rules", at, "answer"],
      `no test has this answer, but data/${meant.test.name}.ans has ${quote(itemAt(meant.lines, 0))}; write it the same, with <name> for each value`,
    );
  }
}

/**
 * Throws if the reference does not have the controller class or methods that `grading.yaml` names.
 * A solution without that class is simply run as a whole program, so nobody would notice a typo.
 */
export function checkController(
  { controller, file }: GradingYaml,
  solutions: readonly Solution[],
): void {
  const right = solutions
    .filter(({ group }) => group === "accepted")
    .flatMap(({ files }) => [...files]);
  const sources = right.filter(([name]) => /\.(java|cs)$/i.test(name));
  if (!controller || sources.length === 0) return;
  const text = sources.map(([, bytes]) => roughText(bytes)).join("\n");
  const classes = [...text.matchAll(/\bclass\s+([\p{L}\d_]+)/gu)].map(([, name = ""]) => name);
  const withoutImpl = (name: string): string => name.replace(/Impl$/, "");
  const { className, methods } = controller;
  if (!classes.map(withoutImpl).includes(withoutImpl(className))) {
    const hint = suggest(className, classes) ?? "name its controller";
    throw file.mistake(["controller", "class"], `the reference has no class ${className}; ${hint}`);
  }
  const called = [...text.matchAll(/\b([\p{L}\d_]+)\s*\(/gu)].map(([, name = ""]) => name);
  for (const [command, method] of Object.entries(methods)) {
    if (called.some((name) => name.toLowerCase() === method.toLowerCase())) continue;
    const hint = suggest(method, called) ?? `write ${command}: and its method under methods`;
    throw file.mistake(
      ["controller", "methods", command],
      `the reference has no method ${method}; ${hint}`,
    );
  }
}
