import { ESLint } from "eslint";
import { expect, test } from "vitest";
import tseslint from "typescript-eslint";
import { ROOT } from "./paths.js";

const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

async function restrictions(folder, code, file = "sample.ts") {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/src/${file}` });
  return messages.filter(({ ruleId, fatal }) => fatal || ruleId.startsWith("no-restricted"));
}

test.each([
  ["packages/core", 'import "@games/monsters";'],
  ["packages/monsters", 'import "@games/grid/chess";'],
  ["packages/monsters", 'import "../../grid/src/index.js";'],
  ["packages/monsters", 'await import("node:fs");'],
  ["packages/grid", 'import "fs";'],
  ["packages/grid", "Math.random();"],
  ["packages/battleship", "Date.now();"],
  ["packages/grid", 'import "@games/table";'],
  ["packages/table", "setTimeout(() => 0);"],
  ["packages/table", 'import "@games/grader";'],
  ["packages/grader", 'import "@games/monsters";'],
  ["packages/grader", 'process.on("exit", () => 0);'],
  ["apps/cli", 'import "@games/judge";'],
])("%s may not: %s", async (folder, code) => {
  expect(await restrictions(folder, code)).toMatchObject([{ ruleId: expect.any(String) }]);
});

test.each([
  ["packages/grader", "intake", "running", "marking"],
  ["apps/cli", "screen", "play", "menu"],
  ["apps/web", "ports", "board", "pages"],
])("the folders of %s import only downwards", async (app, lower, middle, upper) => {
  const code = `import "../${middle}/b.js";`;
  const counts = [lower, upper].map(
    async (name) => (await restrictions(app, code, `${name}/a.ts`)).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 0]);
});

test("no file may import one that imports it", async () => {
  // Records import outcomes.
  const code = 'export { parseRecord } from "./record.js";';
  const [{ messages }] = await eslint.lintText(code, { filePath: "packages/core/src/outcome.ts" });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(["import-x/no-cycle"]);
});

test.each([
  ["packages/monsters", 'import "@games/core/text";'],
  ["apps/judge", 'import "node:fs"; import "@games/monsters";'],
])("%s may: %s", async (folder, code) => {
  expect(await restrictions(folder, code)).toEqual([]);
});
