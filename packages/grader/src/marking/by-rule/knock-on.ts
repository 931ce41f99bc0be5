/**
 * A command that works out wrong values may also leave a wrong state after an answer that happens to
 * be right. What other rules then get wrong is the same fault, and must not cost their points too.
 */
import type { Rule, Scheme } from "../../model/rule.js";
import type { TestRun } from "../test-run.js";
import type { Fault, Judged } from "./judge-script.js";

export interface JudgedRun extends Judged {
  readonly run: TestRun;
}

const isOnlyWording = ({ isSlip, hasOtherData }: Fault): boolean => isSlip && !hasOtherData;

/** Drops the faults that may follow from another rule's. Each run gets the rule that they were put down to. */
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
  // A rule is at fault itself if it goes wrong where no other suspect has had its turn.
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
