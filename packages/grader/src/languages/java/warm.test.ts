import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  check,
  example,
  fileOf,
  folderOf,
  testWith,
} from "../../grader.test-support.js";
import { mayOrderByIdentity } from "./hash-order.js";

const withJava = testWith("javac", "-version");

test.each([
  ["Set<Colour> all = new HashSet<>();", true],
  ["Set all = new HashSet();", true],
  ["cards.stream().collect(Collectors.groupingBy(Card::kind))", true],
  ["Map<String, Card> all = new HashMap<>();", false],
  ["Set<Card> all = new LinkedHashSet<>();", false],
])("whether %s needs a fresh JVM is %s", (text, expected) => {
  expect(mayOrderByIdentity([{ text }])).toBe(expected);
});

withJava(
  "a right solution's classes start Java once, and each failure is confirmed by another start",
  () => {
    function starts(...edits) {
      const log = fileOf("log", "");
      const wrapper = fileOf("wrap.sh", `echo "$*" >> "${log}"; exec "$@"`);
      const { tests } = check(
        folderOf(example("monsters-java", ...edits)),
        "--wrap",
        `sh "${wrapper}"`,
        // The log lies outside a solution's folder.
        "--no-sandbox",
        "--shrink-time",
        "0",
      );
      const count = (helper) => readFileSync(log, "utf8").split(`gamesjudge.${helper}`).length - 1;
      return {
        warm: count("Warm"),
        fresh: count("Driver"),
        failed: tests.filter(({ verdict }) => verdict !== "accepted").length,
      };
    }
    expect([starts(), starts(["prepare(enemy);", ""])]).toEqual([
      { warm: 1, fresh: 0, failed: 0 },
      { warm: 1, fresh: 15, failed: 15 },
    ]);
  },
);
