/** A result's rules in words. */
import type { Result, RuleResult } from "../model/result.js";
import { describeCounterexample } from "./counterexample.js";
import { asSentence, indent, plain, type Line } from "./lines.js";

export const isLost = ({ earned, possible, broken }: RuleResult): boolean =>
  broken ?? earned < possible;

function describeRule(rule: RuleResult, width: number): Line {
  const { name, earned, possible, blockedBy } = rule;
  const points = `${earned} of ${possible}`.padStart(width);
  if (blockedBy !== undefined) {
    return { text: `blocked ${points}  ${name} (first fix ${blockedBy})`, tone: "warning" };
  }
  if (isLost(rule)) return { text: `lost    ${points}  ${name}`, tone: "bad" };
  return plain(`earned  ${points}  ${name}`);
}

/**
 * Lists the rules, the lost ones first. Empty if no test was run, since no rule was judged then.
 */
export function describeRules({ rules, tests }: Result): Line[] {
  if (rules.length === 0 || tests.length === 0) return [];
  const lost = rules.filter(isLost);
  const earned = rules.filter((rule) => !isLost(rule));
  const width = Math.max(...rules.map((rule) => `${rule.earned} of ${rule.possible}`.length));
  const ordered = [
    ...lost.filter(({ blockedBy }) => blockedBy === undefined),
    ...lost.filter(({ blockedBy }) => blockedBy !== undefined),
    ...earned,
  ];
  return [
    { text: `Rules: ${earned.length} of ${rules.length} earned`, tone: "heading" },
    ...indent(ordered.map((rule) => describeRule(rule, width))),
  ];
}

/** The failing scripts of the rules after the first. */
export function describeOtherFailures({ rules }: Result): Line[][] {
  return rules.flatMap(({ name, counterexample }): Line[][] => {
    if (!counterexample) return [];
    const heading: Line = {
      text: `Also: ${asSentence(counterexample.rule ?? name)}`,
      tone: "heading",
    };
    return [[heading], ...describeCounterexample(counterexample)];
  });
}
