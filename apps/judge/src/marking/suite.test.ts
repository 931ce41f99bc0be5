import { expect, test } from "vitest";
import { patience, runSuite } from "./suite.js";

const LIMITS = { seconds: 4, memoryMegabytes: 256, outputMegabytes: 8 };
const HUNG = { verdict: "time-limit", run: { ms: 4000 } };
const took = (ms) => ({ verdict: "accepted", run: { ms } });

test.each([
  ["one time-out", [took(100), HUNG], 4],
  ["nothing but time-outs", [HUNG, HUNG], undefined],
  ["two time-outs of a quick solution", [took(100), HUNG, HUNG], 1],
  ["two time-outs of a slower one", [took(100), took(500), HUNG, HUNG], 2],
  ["two time-outs of a slow one", [took(3000), HUNG, HUNG], 4],
])("the wait after %s", (_, past, seconds) => {
  expect(patience(LIMITS, past)?.seconds).toBe(seconds);
});

test("a solution that hangs on some tests still scores on the rest", async () => {
  const waits = [];
  const runner = {
    jobs: 1,
    limits: LIMITS,
    async run(_launch, input, { seconds }) {
      waits.push(seconds);
      return {
        stdout: "",
        stderr: "",
        status: 0,
        ms: 10,
        limit: input === "hang" ? "time" : undefined,
      };
    },
  };
  const tests = ["ok", "hang", "hang", "hang", "ok"].map((input) => ({ input, expected: "" }));
  const testRuns = await runSuite(runner, {}, () => undefined, tests);
  expect(testRuns.map((testRun) => testRun?.verdict)).toEqual([
    "accepted",
    "time-limit",
    "time-limit",
    undefined,
    "accepted",
  ]);
  expect(waits).toEqual([4, 4, 4, 1, 1]);
});
