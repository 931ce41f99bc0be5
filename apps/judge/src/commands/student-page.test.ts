import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  example,
  fileOf,
  mapFiles,
  testWith,
  zipBytes,
} from "../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../judge.test-support.js";

testWith("javac", "-version")("the report on the students' page is the real one", () => {
  const page = readFileSync(new URL("../../../../docs/students.md", import.meta.url), "utf8");
  const faulty = mapFiles(example("monsters-java", ["prepare(enemy);", ""]), (name, text) => [
    `src/${name}`,
    text,
  ]);
  const { stdout } = judge(["check", fileOf("exam.zip", zipBytes(faulty))]);
  expect(/```text\n([^]*?)```/.exec(page)[1]).toBe(stdout);
});
