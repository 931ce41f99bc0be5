import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";
import { DOWN, openTerminal, UP } from "../terminal.test-support.js";

test("Down and Up scroll a board that is taller than the screen", async () => {
  const home = scratch();
  games("play tic-tac-toe --rows 26 --columns 5 --p2 human --save tall.json", "a1\nquit\n", home);
  const terminal = openTerminal("replay tall.json", { home });
  await terminal.sees("scroll");
  expect(terminal.screen()).not.toMatch(/ 26 /);
  terminal.type(DOWN);
  await terminal.sees(/ 26 /);
  terminal.type(UP);
  await terminal.sees(/^ +1 /m);
});
