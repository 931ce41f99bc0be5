import type { Rule, Scheme } from "../../model/rule.js";
import { rulesIn } from "../../rules/scheme.js";
import { runFresh, type TestContext, type TestRun } from "../test-run.js";

/**
 * Makes sure that the shortened time limit (see `Patience`) costs no extra rule. A test that was
 * stopped under the short limit is run again with the full limit. That is skipped if the test has a
 * rule on which the solution already hangs with the full limit.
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
