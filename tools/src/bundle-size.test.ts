import { expect, test } from "vitest";
import { bundle } from "./bundle-size.js";

const OTHER_GAMES = /connect-four|othello|checkers|nim\/|chess|valibot|pure-rand/;
const strangersIn = (name) =>
  bundle(`export { ${name} } from "@games/grid";`).files.filter((file) => OTHER_GAMES.test(file));

test("TicTacToeGame brings no other game, book or library into a bundle", () => {
  expect(strangersIn("TicTacToeGame")).toEqual([]);
  expect(strangersIn("connectFour")).toContainEqual(expect.stringContaining("book-first"));
});

test.each([
  ["connectFour", ["connect-four"]],
  ["othello", ["othello"]],
  ["checkers", ["checkers"]],
  ["nim, OthelloGame, CheckersGame", []],
])("%s brings only its own kernel", (names, games) => {
  const { files } = bundle(`export { ${names} } from "@games/grid";`);
  const ofGames = files.filter((file) => !file.includes("/search/"));
  const withKernels = ofGames.flatMap(
    (file) => /([^/]+)\/(?:kernel\.generated|weights)\.js$/.exec(file)?.[1] ?? [],
  );
  expect([...new Set(withKernels)]).toEqual(games);
});

test("only the chess entry point brings chess.js", () => {
  expect(
    ["@games/grid", "@games/grid/chess"].map((name) =>
      bundle(`export * from "${name}";`).files.some((file) => file.includes("chess.js")),
    ),
  ).toEqual([false, true]);
});
