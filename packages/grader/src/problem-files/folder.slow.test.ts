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
  messages,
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

testWith("javac", "-version")(
  "a prefix on the packages is a warning, also with a given driver, and the online judge is not named",
  async () => {
    const problem = {
      "data/secret/1.in": "",
      "data/secret/1.ans": "8",
      "given/Main.java":
        "import shop.Cart; import shop.items.*; class Main { public static void main(String[] a) { System.out.print(Cart.of(new Item()).price()); } }",
      "given/shop/items/Priced.java":
        "package shop.items; public interface Priced { int price(); }",
    };
    const sent = folderOf({
      "src/my/shop/Cart.java":
        "\ufeffpackage my.shop; import my.shop.items.*; public class Cart { public static Priced of(Item item) { return item; } }",
      "src/my/shop/items/Item.java":
        "package my.shop.items; public class Item implements Priced { public int price() { return 8; } }",
    });
    const result = await check(sent, { problem: folderOf(problem) });
    expect(result.score).toBe(100);
    expect(messages(result)).toEqual([
      `warning: every package is under the prefix my, and the course's are not; remove "my." from the package and import lines`,
    ]);
    const forSoftUni = await check(sent, {
      problem: folderOf({ ...problem, "grading.yaml": "for_softuni: true" }),
    });
    expect(messages(forSoftUni).join()).toMatch(/online judge minds.*byte order mark.*--pack/);
  },
);
