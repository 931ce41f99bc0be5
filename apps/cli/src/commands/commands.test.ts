import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

test("list names each game with its levels", () => {
  expect(games("list").stdout).toMatch(/^connect-four +Connect Four +easy, medium, hard, best$/m);
});

test.each([
  ["play conect-four", /did you mean connect-four\?/],
  ["play tic-tac-toe --p2 impossible", /choose from human, easy/],
  ["play tic-tac-toe --seed x", /whole number/],
  ["solve tic-tac-toe", /has no solver/],
  ["solve connect-four absent.txt", /absent.txt: no such file/],
  ["solve connect-four --jobs 0", /whole number/],
])("%s cannot be done", (args, message) => {
  const { status, stderr } = games(args);
  expect([status, stderr.split("\n")]).toEqual([2, [expect.stringMatching(message), ""]]);
});

describe("classic", () => {
  test("plays the lab's game from a pipe", () => {
    const result = games("classic", "7\r\n0y 1r 0y 1r 0y 1r 0y");
    expect(result).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\n\nPlayer 1 wins!\n$/),
    });
  });

  test.each([
    ["two", /"two" is not a number/],
    ["1 00x", /ended before the game did, with Player 2 to move/],
    ["", /before a game was chosen/],
  ])("blames the input %j", (input, message) => {
    expect(games("classic", input)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("play", () => {
  test("two people play to the end, with help and a reason for each refusal", () => {
    const { status, stdout } = games(
      "play tic-tac-toe --p2 human",
      "help\nB2\nb2\nz9\na1\nb1\na2\nb3\n",
    );
    expect(stdout).toMatch(/such as b2[^]*b2 is taken[^]*Cannot play "z9"[^]*\nPlayer 1 wins!\n$/);
    expect(status).toBe(0);
  });

  test("a seed gives the same game", () => {
    const [first, again, other] = [5, 5, 6].map(
      (seed) => games(`play connect-four --p1 easy --seed ${seed}`).stdout,
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test("best draws with itself at tic-tac-toe, and opens Connect Four from its book", () => {
    expect(games("play tic-tac-toe --p1 best --p2 best").stdout).toMatch(/\nNobody wins.\n$/);
    expect(games("play connect-four --p1 best --p2 human", "quit").stdout).toContain(
      "Player 1 (best) plays 4",
    );
  });

  test("quitting is no fault, but running out of moves is", () => {
    expect(games("play connect-four", "4\nquit\n").status).toBe(0);
    expect(games("play connect-four", "4\n")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/input ended/),
    });
  });
});

test.each([1, 3])(
  "solve on %d threads keeps the input's order, and goes on after a bad line",
  (jobs) => {
    expect(
      games(`solve connect-four --jobs ${jobs}`, "\ufeff4455 junk\r\n449\r\n\r\n445566\r\n44553"),
    ).toEqual({
      status: 1,
      stdout: "4455 18\n445566 18\n44553 -18\n",
      stderr: 'line 2: move 3 ("9"): a column is a digit from 1 to 7\n',
    });
  },
);

describe("battleship", () => {
  test("flags set the rules, and each shot is answered in words", () => {
    const args =
      "play battleship --width 3 --height 3 --fleet 2,1 --no-touch --names2 Ark,Raft --p2 human";
    const { stdout } = games(args, "a1h\na2\nc3\na1v\nc1\nc1\nb2\na1\nb3\na2\n");
    expect(stdout).toMatch(
      /would touch[^]*plays C1: sunk Raft \(1\)[^]*plays B2: miss[^]*Player 1 wins!\n$/,
    );
    const beforeTheEnd = stdout.slice(0, stdout.indexOf("plays A2"));
    expect(beforeTheEnd).not.toMatch(/A1h|A1v|^[123] .*[ (]0[ )] /m);
  });

  test("rules that make no game are refused", () => {
    expect(games("play battleship --width 4 --height 4")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/too long/),
    });
  });

  test("advise refuses what no fleet could give, and takes an answer back", () => {
    const { stdout } = games("advise battleship", "a2 miss\nb1 miss\na1 hit\nundo\na1 hit\n");
    expect(stdout).toMatch(/no fleet could give[^]*Best next shot: B1 \(100%\)/);
  });
});

test("the arena's result does not depend on the number of threads", () => {
  const [one, three] = [1, 3].map((jobs) =>
    JSON.parse(
      games(`arena tic-tac-toe --p1 best --p2 easy --games 40 --seed 1 --json --jobs ${jobs}`)
        .stdout,
    ),
  );
  expect(three).toEqual(one);
  expect(one.wins[0] + one.draws).toBe(40);
  expect(one.wins[1]).toBe(0);
  expect(one.interval[0]).toBeLessThan(one.score);
});

test("the menu and every word work line by line", () => {
  const lines = [
    "nim",
    "another",
    "-",
    "yes",
    "1,2",
    "no",
    "hint",
    "moves",
    "b2",
    "undo",
    "redo",
    "history",
    "a1",
    "rematch",
    "quit",
  ];
  const { status, stdout } = games([], lines.join("\n"));
  expect(stdout).toMatch(
    /Hint: b1 wins \(proven\)[^]*Legal moves: a1 b1 b2[^]*Taken back[^]*1\. Player 1 plays b2[^]*Player 2 wins![^]*A new game/,
  );
  expect(status).toBe(0);
});

test("a fault in a game's module is named with its line", () => {
  const home = scratch();
  const grid = new URL("../../../../packages/grid/dist/index.js", import.meta.url);
  const lines = [
    `import { nim } from "${grid}";`,
    'export default { ...nim, id: "broken",',
    "  view: (game) => game.nothing.there };",
  ];
  writeFileSync(path.join(home, "broken.mjs"), lines.join("\n"));
  expect(games("play ./broken.mjs", "", home)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^games: .*'there'.* \(at \.\/broken\.mjs:3\)\n$/),
  });
  expect(games("play ./broken.ts").stderr).toContain("compile it first");
});
