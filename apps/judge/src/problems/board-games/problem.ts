import { boardGamesSession } from "../../replay/board-games-session.js";
import type { Problem } from "../../model/problem.js";
import { CASES } from "./cases.js";
import { explainer, settle } from "./follow.js";
import { GENERATORS } from "./generators.js";
import { LAB_STRUCTURE } from "./structure.js";

export const boardGames: Problem = {
  id: "board-games",
  session: boardGamesSession,
  explainer,
  cases: CASES,
  generators: GENERATORS,
  settle,
  java: LAB_STRUCTURE,
};
