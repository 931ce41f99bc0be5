import path from "node:path";
import { expect, test } from "vitest";
import { runReference } from "../authoring/run-reference.js";
import {
  check,
  EXAMPLES,
  fileOf,
  folderOf,
  mapFiles,
  markOf,
  testWith,
  zipBytes,
} from "../grader.test-support.js";
import { outcomesOf, UPPER_MEDIAN, WITH_REFERENCE } from "./folder.test-support.js";
import { openProblem } from "./load.js";

const SCORES = path.join(EXAMPLES, "scores");

test("the example verifies, and explains a fault in its own words", async () => {
  expect(await outcomesOf(SCORES)).toEqual(new Set(["right"]));
  const { counterexample } = await check(fileOf("main.mjs", UPPER_MEDIAN), { problem: SCORES });
  expect(counterexample).toMatchObject({
    minimal: true,
    rule: expect.stringMatching(/the median is the lower/),
  });
  expect(counterexample.input).toMatch(/^Enroll (\w+)\n(\w+ \1.*\n){1,3}Stats \1\nEnd\n$/);
});

test("a bare package is shrunk against its reference, also from a zip, and is replayed", async () => {
  const zip = fileOf(
    "scores.zip",
    zipBytes(mapFiles(WITH_REFERENCE, (name, text) => [`scores/${name}`, text])),
  );
  expect(
    (await check(fileOf("main.mjs", UPPER_MEDIAN), { problem: zip })).counterexample,
  ).toMatchObject({
    input: "Enroll A\nScore A 1 2\nStats A\nEnd\n",
    inputLine: 3,
    minimal: true,
  });
  expect(await runReference(await openProblem(zip), "Enroll Я\r\nEnd")).toEqual({
    failure: null,
    stdout: "Enrolled Я\n",
    stderr: "",
  });
});

testWith("javac", "-version")(
  "a given Java driver is run, and a slip in it is the problem's",
  async () => {
    const driver =
      "public class Driver { public static void main(String[] a) { System.out.println(Twice.of(4)); } }";
    const problem = (text) =>
      folderOf({ "data/secret/1.in": "", "data/secret/1.ans": "8", "given/Driver.java": text });
    const sent = folderOf({
      "Twice.java": "package mine; class Twice { static int of(int n) { return 2 * n; } }",
      "Driver.java": "class Driver { broken",
    });
    expect(await check(sent, { problem: problem(driver) })).toMatchObject({
      score: 100,
      findings: [],
    });
    expect((await markOf(sent, { problem: problem(driver.replace(";", "")) })).fault).toMatch(
      /^the problem's own given\/Driver.java:1/,
    );
  },
);
