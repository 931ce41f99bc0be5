import { expect, test } from "vitest";
import { judge } from "../../judge.test-support.js";

test("a full board without a line is explained as a draw", () => {
  const input = "1 00x 01o 02x 11o 10x 12o 21x 20o 22x\n";
  const { stdout } = judge(["explain", "--problem", "board-games"], input);
  expect(stdout).toContain("Player 1 plays 22x and fills the board: Nobody wins.");
});
