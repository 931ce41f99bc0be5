import type { Problem } from "@games/grader";
import { scriptedProblem } from "@games/grader/authoring";
import { monstersSession } from "@games/monsters";
import { CASES } from "./cases.js";
import { CONTROLLER } from "./controller.js";
import { explainer } from "./explainer.js";
import { GENERATORS } from "./generators.js";
import { makeValid } from "./make-valid.js";
import { RULES } from "./rules.js";
import { STATEMENT } from "./statement.js";
import { EXAM_STRUCTURE } from "./structure.js";

export const monsters: Problem = scriptedProblem({
  id: "monsters",
  statement: STATEMENT,
  session: monstersSession,
  follow: explainer,
  rules: RULES,
  cases: CASES,
  generators: GENERATORS,
  fixedWords: ["beginner", "advanced", "magic", "trap"],
  makeValid,
  structure: EXAM_STRUCTURE,
  controller: CONTROLLER,
  points: { structure: 50, logic: 150 },
  isForSoftUni: true,
  otherEdition: {
    file: /(^|\/)project\/controller\.py$/i,
    message:
      "this solves the exam's Python edition, which has other methods and other output, and is not graded here",
  },
});
