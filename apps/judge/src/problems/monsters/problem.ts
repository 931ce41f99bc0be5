import { monstersSession } from "../../replay/monsters-session.js";
import type { Problem } from "../../model/problem.js";
import { CASES } from "./cases.js";
import { explainer } from "./explainer.js";
import { GENERATORS } from "./generators.js";
import { EXAM_STRUCTURE } from "./structure.js";
import { settle } from "./settle.js";

export const monsters: Problem = {
  id: "monsters",
  session: monstersSession,
  explainer,
  cases: CASES,
  generators: GENERATORS,
  settle,
  java: EXAM_STRUCTURE,
};
