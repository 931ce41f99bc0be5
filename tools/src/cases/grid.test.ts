import { expect, test } from "vitest";
import { GAMES, JUDGE } from "../paths.js";
import { casePath, listCases, readCase, run } from "./run.test-support.js";

test.each(listCases("board-games", /\.in\.txt$/))("board-games/%s", (name) => {
  const input = readCase("board-games", name);
  const expected = { status: 0, stdout: readCase("board-games", name.replace(".in.", ".out.")) };
  expect(run(GAMES, ["classic"], input)).toMatchObject(expected);
  expect(run(JUDGE, ["--problem", "board-games"], input)).toMatchObject(expected);
});

test.each(["L3_R1", "L2_R1", "L2_R2", "L1_R1"])("connect-four/Test_%s", (set) => {
  const stdout = readCase("connect-four", `Test_${set}`).replaceAll("\r", "");
  const result = run(GAMES, ["solve", "connect-four", casePath("connect-four", `Test_${set}`)]);
  expect(result).toMatchObject({ status: 0, stdout });
});
