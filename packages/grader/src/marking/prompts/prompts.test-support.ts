import { check, fileOf, folderOf } from "../../grader.test-support.js";

/** Each number is doubled as it is read, so answers and prompts take turns. */
const doublingProblem = (grading = "prompts: ignore") =>
  folderOf({
    "problem.yaml": "name: Doubling",
    "grading.yaml": `checker: trim-end\n${grading}`,
    "data/sample/1.in": "1\n4\n",
    "data/sample/1.ans": "Twice: 8\nDone\n",
    "data/secret/1.in": "2\n5\n7\n",
    "data/secret/1.ans": "Twice: 10\nTwice: 14\nDone\n",
  });

export const checkDoubling = (name, source, grading) =>
  check(fileOf(name, source), { problem: doublingProblem(grading) });
