import type { Problem } from "@games/grader";
import { scriptedProblem } from "@games/grader/authoring";
import { CASES } from "./cases.js";
import { LIVE, makeValid } from "./follow.js";
import { GENERATORS } from "./generators.js";
import { RULES } from "./rules.js";
import { LAB_STRUCTURE } from "./structure.js";

export const boardGames: Problem = scriptedProblem({
  id: "board-games",
  statement: `
Write \`TicTacToeGame\` and \`ConnectFourGame\`, which implement the lab's interface \`Game\`. The judge adds \`Game\`, \`GameEngine\` and \`GameDriver\` if you do not send them.

The input is \`1\` for tic-tac-toe or \`2\` for Connect Four, and then the moves. \`01x\` puts an x in row 0 and column 1, and \`3r\` drops a red piece into column 3.`,
  ...LIVE,
  rules: RULES,
  cases: CASES,
  generators: GENERATORS,
  fixedWords: ["x", "o", "r", "y"],
  makeValid,
  structure: LAB_STRUCTURE,
  // The lab states no points. Its structure is two classes and one interface, so that counts
  // little.
  points: { structure: 10, logic: 90 },
});
