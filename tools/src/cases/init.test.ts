import { expect, test } from "vitest";
import { missedFaults } from "../../../packages/grader/src/test-writing/catching.test-support.js";
import { EXERCISES } from "../../../packages/grader/src/test-writing/exercises.test-support.js";
import { listCases, readCase } from "./run.test-support.js";

test("the exam's two official examples are enough to catch nine faults in ten", async () => {
  const examples = listCases("monsters", /\.000\..*\.in\.txt$/).map((name) =>
    readCase("monsters", name),
  );
  const exercise = { ...EXERCISES.monsters, examples };
  expect((await missedFaults(exercise)).length).toBeLessThanOrEqual(exercise.faults.length / 10);
});
