import type { Problem } from "@games/grader";
import { scriptedProblem } from "@games/grader/authoring";
import { boardGamesSession } from "../../replay/board-games-session.js";
import { CASES } from "./cases.js";
import { explainer, makeValid } from "./follow.js";
import { GENERATORS } from "./generators.js";
import { RULES } from "./rules.js";
import { LAB_STRUCTURE } from "./structure.js";

export const boardGames: Problem = scriptedProblem({
  id: "board-games",
  session: boardGamesSession,
  follow: explainer,
  rules: RULES,
  cases: CASES,
  generators: GENERATORS,
  fixedWords: ["x", "o", "r", "y"],
  makeValid,
  structure: LAB_STRUCTURE,
  // The lab states no points. Its structure is two classes and one interface, so that counts little.
  points: { structure: 10, logic: 90 },
});
