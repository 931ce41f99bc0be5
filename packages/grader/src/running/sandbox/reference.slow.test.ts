import path from "node:path";
import { expect, test } from "vitest";
import { initProblem } from "../../authoring/init.js";
import { runReference } from "../../authoring/run-reference.js";
import { verifyProblem } from "../../authoring/verify.js";
import { folderOf, scratch } from "../../grader.test-support.js";
import { openProblem } from "../../problem-files/load.js";
import { ALL_ESCAPES, ESCAPES, setUpTargets } from "./escapes.test-support.js";

test("the sandbox holds a problem's reference, in a replay, in verify and in init", async () => {
  const { quoted, isUntouched } = await setUpTargets();
  const data = { "data/secret/1.in": "go", "data/secret/1.ans": "end" };
  const problem = folderOf({
    ...data,
    "submissions/accepted/main.cjs": ESCAPES["main.cjs"](quoted),
  });
  const opened = await openProblem(problem);
  expect((await runReference(opened, "go")).stdout).toBe("end\n");
  expect(await verifyProblem(opened)).toMatchObject([{ outcome: "right" }]);
  const reference = [path.join(problem, "submissions/accepted")];
  await initProblem(scratch(), { reference, examples: path.join(problem, "data") });
  expect(isUntouched()).toBe(true);
  expect((await runReference(opened, "go", { sandbox: false })).stdout).toBe(`${ALL_ESCAPES}\n`);
});
