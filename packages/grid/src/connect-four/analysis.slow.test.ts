import { analyse, assess, Match, reviewMoves } from "@games/core";
import { expect, test } from "vitest";
import { connectFour, ConnectFourSolver } from "../index.js";
import { earlyPositions } from "./early-positions.js";
import { parsePosition } from "./position.js";
import { SCORE_TABLE, SCORED_PLIES } from "./score-table.js";
import { knownScore } from "./scores.js";

function matchAfter(columns) {
  const match = Match.start(connectFour, { seed: 1 });
  for (const column of columns) match.play(match.parse(column).moves[0]);
  return match;
}

test("every first move has its known score, and the centre wins with the last disc", () => {
  const moves = analyse(matchAfter(""));
  expect(moves[0]).toMatchObject({ text: "4", proven: { outcome: "win", moves: 21 } });
  expect(moves.toSorted((a, b) => a.text - b.text).map(({ score }) => score)).toEqual([
    -2, -1, 0, 1, 0, -1, -2,
  ]);
});

test("the table has a score for each of the 2,863 early positions", () => {
  expect([earlyPositions(SCORED_PLIES).length, SCORE_TABLE.join("").length]).toEqual([2863, 2863]);
});

test("the table agrees with the solver wherever that is quick, also in a mirror", () => {
  const solver = new ConnectFourSolver({ tableMegabytes: 8 });
  const quick = earlyPositions(SCORED_PLIES).filter(
    ({ position }) => Math.abs(knownScore(position)) >= 12,
  );
  expect(quick.length).toBeGreaterThan(20);
  for (const { moves } of quick) {
    const mirrored = moves.replace(/./g, (column) => 8 - column);
    expect(knownScore(parsePosition(mirrored)), moves).toBe(solver.solve(moves));
  }
});

test("the book's move is mirrored with its position", () => {
  expect(["42", "46"].map((columns) => assess(matchAfter(columns)).text)).toEqual(["2", "6"]);
});

test("a review of an opening that best would never play proves every move", () => {
  const columns = "46443233345251";
  const assessments = Array.from({ length: columns.length }, (_, ply) =>
    assess(matchAfter(columns.slice(0, ply))),
  );
  const reviewed = reviewMoves(matchAfter(columns), assessments);
  expect(reviewed.every(({ proven }) => proven)).toBe(true);
  expect(reviewed[2].fault).toBe("win");
  expect(reviewed[4].fault).toBe("draw");
});
