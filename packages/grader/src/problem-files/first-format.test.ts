import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { check, fileOf } from "../grader.test-support.js";
import { RIGHT } from "./folder.test-support.js";

// The first release's init wrote this folder, and gave these marks. Neither may ever change.
const problem = fileURLToPath(new URL("samples/first-format", import.meta.url));

test.each([
  ["", "", 100],
  ["Dropped", "Droped", 25],
  ["score > 100", "score > 999", 0],
])("a problem without rules is still marked by test: %j as %j gets %d", async (from, to, score) => {
  const solution = fileOf("main.mjs", RIGHT.replace(from, to));
  expect(await check(solution, { problem, shrinkTime: 0 })).toMatchObject({ score, rules: [] });
});
