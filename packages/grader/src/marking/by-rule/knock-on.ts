/**
 * Finds "knock-on" faults, so that one bug does not cost the points of several rules. If a command
 * sometimes computes wrong values, it may also leave a wrong state when its own answer looks right.
 * Wrong answers to later commands may then come from that same bug.
 */
import type { Rule, Scheme } from "../../model/rule.js";
import type { TestRun } from "../test-run.js";
import type { Fault, Judged } from "./judge-script.js";

export interface JudgedRun extends Judged {
  readonly run: TestRun;
}

const isOnlyWording = ({ isSlip, hasOtherData }: Fault): boolean => isSlip && !hasOtherData;

/**
 * Removes the faults that may be caused by an earlier answer of another broken rule. A run that had
 * such a fault gets that other rule as its `cause`.
 */
export function withoutKnockOns(
  all: readonly JudgedRun[],
  scheme: Scheme,
): (JudgedRun & { cause?: Rule })[] {
  const earlierAmong = (
    rules: ReadonlySet<Rule>,
    { run }: JudgedRun,
    { rule, difference }: Fault,
  ): Rule | undefined =>
    scheme
      .answersTo(run.test)
      .find(
        (answer) =>
          answer.rule !== rule &&
          rules.has(answer.rule) &&
          answer.from + answer.lines.length < (difference?.line ?? 0),
      )?.rule;
  const wrongValues = all.flatMap((judged) =>
    judged.faults
      .filter(({ isSlip, hasOtherData }) => isSlip && hasOtherData)
      .map((fault) => ({ judged, fault })),
  );
  const suspects = new Set(wrongValues.map(({ fault }) => fault.rule));
  // A rule is a root cause if it gives a wrong value before any other suspect rule has been used.
  const roots = new Set(
    wrongValues
      .filter(({ judged, fault }) => !earlierAmong(suspects, judged, fault))
      .map(({ fault }) => fault.rule),
  );
  return all.map((judged) => {
    const causeOf = (fault: Fault): Rule | undefined =>
      isOnlyWording(fault) || roots.has(fault.rule)
        ? undefined
        : earlierAmong(roots, judged, fault);
    const [cause] = judged.faults.flatMap((fault) => causeOf(fault) ?? []);
    return cause
      ? { ...judged, cause, faults: judged.faults.filter((fault) => !causeOf(fault)) }
      : judged;
  });
}
