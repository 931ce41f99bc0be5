import { expect, test } from "vitest";
import { bundle } from "./bundle-size.js";

const OTHER_GAMES = /connect-four|othello|checkers|nim\/|chess|valibot|pure-rand/;
const strangersIn = (name) =>
  bundle(`export { ${name} } from "@games/grid";`).files.filter((file) => OTHER_GAMES.test(file));

test("TicTacToeGame brings no other game, book or library into a bundle", () => {
  expect(strangersIn("TicTacToeGame")).toEqual([]);
  expect(strangersIn("connectFour")).toContainEqual(expect.stringContaining("book-first"));
});

test("only the chess entry point brings chess.js", () => {
  expect(
    ["@games/grid", "@games/grid/chess"].map((name) =>
      bundle(`export * from "${name}";`).files.some((file) => file.includes("chess.js")),
    ),
  ).toEqual([false, true]);
});
