import { expect, test } from "vitest";
import {
  echoTests,
  example,
  fileOf,
  folderOf,
  mapFiles,
  markOf,
  messages,
  ONE_TEST,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { checkExam } from "./exam.test-support.js";
import { monsters } from "./problem.js";

test("of several exams, the one that fits is run, with a warning", async () => {
  const exam = (folder, ...edits) =>
    mapFiles(example("monsters-javascript", ...edits), (name, text) => [`${folder}/${name}`, text]);
  const result = await checkExam(
    folderOf({ ...exam("april", ["Player", "Gun"]), ...exam("may") }),
    {
      tests: ONE_TEST,
    },
  );
  expect([result.score, result.ran.entry, ...messages(result)]).toEqual([
    100,
    "may/main.mjs",
    expect.stringMatching(/^warning: .*not run: april\/main.mjs/),
  ]);
});

test("a function that nobody calls is told that it prints nothing", async () => {
  const result = await checkExam(
    fileOf("main.js", "function solve(input) { console.log(input); }"),
  );
  expect([...result.brokenRules, ...messages(result)]).toEqual([
    expect.stringMatching(/prints nothing/),
    expect.stringMatching(/nobody calls solve/),
  ]);
});

test("a program that prints the same for every test is told that it reads nothing", async () => {
  expect((await checkExam(fileOf("main.js", 'console.log("Hello")'))).counterexample.rule).toMatch(
    /read nothing/,
  );
});

test("the exam's Python edition gets no mark, rather than a zero", async () => {
  expect(
    await markOf(folderOf({ "project/controller.py": "class Controller: pass" }), {
      problem: monsters,
    }),
  ).toMatchObject({
    score: null,
    fault: expect.stringMatching(/Python edition.*not graded/),
  });
});

test("writing to stderr is warned of, and costs nothing", async () => {
  const result = await checkExam(fileOf("main.js", `console.log("a"); console.error("debug")`), {
    tests: echoTests("a"),
  });
  expect([result.score, ...messages(result)]).toEqual([
    100,
    expect.stringMatching(/^warning: .*stderr/),
  ]);
});
