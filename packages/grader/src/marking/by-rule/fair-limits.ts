import type { Rule, Scheme } from "../../model/rule.js";
import { rulesIn } from "../../rules/scheme.js";
import { runFresh, type TestContext, type TestRun } from "../test-run.js";

/**
 * A run that was cut short must not cost a rule that the runs with the whole time limit have not
 * cost. So it is made again with the whole limit, unless it has a rule at which those were stopped.
 */
export async function withFairLimits(
  scheme: Scheme,
  testing: TestContext,
  runs: readonly TestRun[],
): Promise<TestRun[]> {
  const { runner } = testing;
  const rulesOf = ({ test }: TestRun): Rule[] => rulesIn(scheme, test);
  const stopped = runs.filter(({ verdict }) => verdict === "time-limit");
  const ended = new Set(runs.filter((run) => !stopped.includes(run)).flatMap(rulesOf));
  const hadWholeLimit = ({ run }: TestRun): boolean => run.allowedSeconds >= runner.limits.seconds;
  const neverEnd = new Set(
    stopped
      .filter(hadWholeLimit)
      .flatMap(rulesOf)
      .filter((rule) => !ended.has(rule)),
  );
  const fair = [...runs];
  for (const run of stopped) {
    if (hadWholeLimit(run) || rulesOf(run).some((rule) => neverEnd.has(rule))) continue;
    fair[runs.indexOf(run)] = await runFresh({ ...testing, patience: undefined }, run.test);
  }
  return fair;
}
