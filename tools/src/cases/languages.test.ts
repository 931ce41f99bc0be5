import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { JUDGE } from "../paths.js";
import { casePath, listCases, run } from "./run.test-support.js";

const { JAVA_25_HOME } = process.env;
const hasDotnet = spawnSync("dotnet", ["--list-sdks"]).status === 0;

const check = (...args) => JSON.parse(run(JUDGE, ["check", "--json", ...args]).stdout);
const checkCase = (name) => check(casePath(name, "work"), "--tests", casePath(name, "tests"));

const CASES = ["languages", "causes"].flatMap((folder) =>
  listCases(folder, /./).map((name) => `${folder}/${name}`),
);

test.for(CASES)("%s is accepted", (name, { skip }) => {
  skip(name.includes("csharp") && !hasDotnet);
  if (name.includes("java-25")) {
    skip(JAVA_25_HOME === undefined);
    vi.stubEnv("PATH", path.join(JAVA_25_HOME, "bin") + path.delimiter + process.env.PATH);
    onTestFinished(() => void vi.unstubAllEnvs());
  }
  expect(checkCase(name)).toMatchObject({ verdict: "accepted", score: 100 });
});

test("under an older JDK, Java 25 gets no mark rather than a zero", () => {
  expect([100, null]).toContain(checkCase("languages/java-25-record").score);
});

test.each([
  ["right", 10],
  ["wrong", 0],
])("junit/%s passes %d of the ten tests that JUnit runs", (name, earned) => {
  const { points } = check(casePath("junit", name), "--problem", casePath("junit/problem"));
  expect(points).toMatchObject({ earned, possible: 10 });
});
