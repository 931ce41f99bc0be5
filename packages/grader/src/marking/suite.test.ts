import { expect, test, vi } from "vitest";
import { createChecker } from "../checkers/checkers.js";
import { Patience } from "./patience.js";
import { runSuite } from "./suite.js";

/** Each input is the seconds that its test needs. Later ones end sooner, to show any dependence on timing. */
async function limitsMet(needs, jobs, isScored = () => true, mayCutShort = true) {
  const limits = { seconds: 3 };
  let delay = 20;
  const runner = {
    jobs,
    limits,
    async run(_program, input, { cutOff }) {
      const allowedSeconds = cutOff?.() ?? limits.seconds;
      await new Promise((end) => setTimeout(end, delay--));
      const cpuSeconds = Math.min(Number(input), allowedSeconds);
      const limit = Number(input) > allowedSeconds ? "time" : undefined;
      return { stdout: "", stderr: "", status: 0, limit, cpuSeconds, allowedSeconds };
    },
  };
  // The tests grow in size.
  const tests = needs.map((seconds, at) => ({
    name: at,
    input: `${seconds}`.padEnd(9 + at),
    expected: "",
  }));
  const testing = {
    runner,
    checker: createChecker("exact"),
    program: {},
    patience: new Patience(limits),
  };
  const runs = await runSuite(testing, { tests, isScored, mayCutShort }, () => undefined);
  const signOf = ({ ending }) => (ending?.includes("stopped early") ? "s" : "H");
  return runs.map((run) => (run.verdict === "accepted" ? "." : signOf(run))).join("");
}

// H used the whole limit, and s a shorter one. The last test is the largest, and runs first.
test.each([
  [[9, 9, 9, 0.1, 9], "Hss.H"],
  [[9, 9, 0.1, 9, 0.1], "HH.s."],
  [[9, 9, 2, 9, 1], "HH.s."],
  [[9, 9, 2, 9, 0.1], "HHss."],
  [[9, 0.4, 1.1, 2.9, 9], "H...H"],
  [[9, 2, 2, 2, 2], "H...."],
])("tests that need %j seconds give %s under any number of jobs", async (needs, expected) => {
  for (const jobs of [1, 2, 16]) expect(await limitsMet(needs, jobs)).toBe(expected);
});

test("where each test has its own point, a slow one always gets the whole limit", async () => {
  expect(await limitsMet([9, 0.1, 1.5, 2, 9], 2, () => true, false)).toBe("H...H");
});

test("hanging on samples shortens no scored test's limit", async () => {
  expect(await limitsMet([9, 9, 2, 0.1], 2, ({ name }) => name > 1)).toBe("HH..");
});

test.each([
  ["fails alike", "wrong", 1, 0],
  ["passes", "right", 3, 3],
])(
  "where a fresh process %s, warm failures are run again as needed",
  async (_, stdout, starts, passed) => {
    const ended = { stderr: "", status: 0, cpuSeconds: 0 };
    const runner = {
      jobs: 1,
      limits: { seconds: 3 },
      run: vi.fn(async () => ({ ...ended, stdout })),
    };
    const program = { runWarm: async () => ({ ...ended, stdout: "wrong" }) };
    const tests = [..."abc"].map((input) => ({ input, expected: "right" }));
    const testing = {
      runner,
      checker: createChecker("exact"),
      program,
      patience: new Patience(runner.limits),
    };
    const runs = await runSuite(
      testing,
      { tests, isScored: () => true, mayCutShort: true },
      () => undefined,
    );
    expect(runner.run).toHaveBeenCalledTimes(starts);
    expect(runs.filter(({ verdict }) => verdict === "accepted")).toHaveLength(passed);
  },
);
