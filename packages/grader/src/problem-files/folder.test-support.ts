import { verifyProblem } from "../authoring/verify.js";
import { example } from "../grader.test-support.js";
import { openProblem } from "./load.js";

export const RIGHT = example("scores")["submissions/accepted/scores.mjs"];
export const UPPER_MEDIAN = RIGHT.replace("(order.length - 1) / 2", "order.length / 2");
export const SCRIPT = "Enroll A\nEnroll B\nScore B 7\nScore A 1 2\nStats A\nDrop A\nEnd\n";
export const ANSWER =
  "Enrolled A\nEnrolled B\nB has 1 scores\nA has 2 scores\nA: 1 to 2, median 1, total 3\nDropped 1\n";
export const DATA = {
  "problem.yaml": "name: Scores",
  "data/secret/a/1.in": SCRIPT,
  "data/secret/a/1.ans": ANSWER,
};
export const WITH_REFERENCE = { ...DATA, "submissions/accepted/a.mjs": RIGHT };

export const outcomesOf = async (folder) =>
  new Set((await verifyProblem(await openProblem(folder))).map(({ outcome }) => outcome));
