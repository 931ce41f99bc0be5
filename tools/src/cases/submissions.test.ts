import { expect, test, vi } from "vitest";
import { JUDGE } from "../paths.js";
import { casePath, listCases, run } from "./run.test-support.js";

const cases = listCases("submissions/right", /./).flatMap((name) => [
  [name, undefined],
  [name, "1"],
]);

test.each(cases)("submissions/right/%s, FORCE_COLOR=%s", (name, colour) => {
  vi.stubEnv("FORCE_COLOR", colour);
  const tests = casePath("submissions/tests");
  const { stdout } = run(JUDGE, [
    "check",
    casePath("submissions/right", name),
    "--tests",
    tests,
    "--json",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "accepted", score: 100 });
});
