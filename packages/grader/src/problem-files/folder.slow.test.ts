import path from "node:path";
import { expect, test } from "vitest";
import {
  check,
  checkIn,
  fileOf,
  folderOf,
  mapFiles,
  testWith,
  zipBytes,
} from "../grader.test-support.js";
import { EXAMPLES, judge } from "../../../../apps/judge/src/judge.test-support.js";
import { UPPER_MEDIAN, WITH_REFERENCE } from "./folder.test-support.js";

const SCORES = path.join(EXAMPLES, "scores");

test("the example verifies, and explains a fault in its own words", () => {
  expect(judge(["verify", SCORES]).status).toBe(0);
  const { counterexample } = check(fileOf("main.mjs", UPPER_MEDIAN), "--problem", SCORES);
  expect(counterexample).toMatchObject({
    minimal: true,
    rule: expect.stringMatching(/the median is the lower/),
  });
  expect(counterexample.input).toMatch(/^Enroll (\w+)\n(\w+ \1.*\n){1,3}Stats \1\nEnd\n$/);
});

test("a bare package is shrunk against its reference, also from a zip, and is replayed", () => {
  const zip = fileOf(
    "scores.zip",
    zipBytes(mapFiles(WITH_REFERENCE, (name, text) => [`scores/${name}`, text])),
  );
  expect(check(fileOf("main.mjs", UPPER_MEDIAN), "--problem", zip).counterexample).toMatchObject({
    input: "Enroll A\nScore A 1 2\nStats A\nEnd\n",
    inputLine: 3,
    minimal: true,
  });
  expect(judge(["--problem", zip], "\ufeffEnroll Я\r\nEnd")).toEqual({
    status: 0,
    stdout: "Enrolled Я\n",
    stderr: "",
  });
});

testWith("javac", "-version")(
  "a given Java driver is run, and a slip in it is the problem's",
  () => {
    const driver =
      "public class Driver { public static void main(String[] a) { System.out.println(Twice.of(4)); } }";
    const problem = (text) =>
      folderOf({ "data/secret/1.in": "", "data/secret/1.ans": "8", "given/Driver.java": text });
    const sent = folderOf({
      "Twice.java": "package mine; class Twice { static int of(int n) { return 2 * n; } }",
      "Driver.java": "class Driver { broken",
    });
    expect(check(sent, "--problem", problem(driver))).toMatchObject({ score: 100, findings: [] });
    expect(checkIn({}, sent, "--problem", problem(driver.replace(";", ""))).stderr).toMatch(
      /judge-error: the problem's own given\/Driver.java:1/,
    );
  },
);
