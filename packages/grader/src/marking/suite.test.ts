import { expect, test } from "vitest";
import { createChecker } from "../checkers/checkers.js";
import { runSuite } from "./suite.js";

/** Later tests end sooner, which is the order most likely to show a dependence on timing. */
async function verdicts(script, jobs) {
  const run = (input) => ({
    stdout: "",
    stderr: "",
    status: 0,
    limit: input === "h" ? "time" : undefined,
  });
  let delay = 20;
  const runner = {
    jobs,
    limits: { seconds: 1 },
    attempt: (_, input) =>
      new Promise((end) => setTimeout(end, delay--, run(input === "d" ? "h" : input))),
    confirm: async (_first, _, input) => run(input),
  };
  const tests = [...script].map((input) => ({ input, expected: "" }));
  const runs = await runSuite({ runner, checker: createChecker("exact"), program: {} }, tests);
  return runs.map(({ verdict }) => (verdict === "accepted" ? "." : "h")).join("");
}

// h hangs; d was only delayed, and passes its second run.
test.each([
  ["..hh.", "..hh."],
  ["hh...", "hh"],
  ["dd...", "....."],
  [".hhhh.hhhh.", ".hhhh.hhhh."],
  [".hhhhh..", ".hhhhh"],
])("the tests %s give %s under any number of jobs", async (script, expected) => {
  expect(await Promise.all([1, 2, 16].map((jobs) => verdicts(script, jobs)))).toEqual(
    Array(3).fill(expected),
  );
});
