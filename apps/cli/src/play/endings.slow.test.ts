import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";
import { CTRL_C, ENTER, openTerminal } from "../terminal.test-support.js";

const clockIn = (home) => JSON.parse(readFileSync(path.join(home, "game"), "utf8")).clock;

test.each([
  ["b2\nresign\n", "Player 2 resigned.\nPlayer 1 wins!\n"],
  ["draw\ndraw\n", "The players agreed to a draw.\nNobody wins.\n"],
  ["draw\nb2\ndraw\n", "The players agreed to a draw.\nNobody wins.\n"],
])("%j ends a game, also when it is looked at again", (input, ending) => {
  const home = scratch();
  const played = games("play tic-tac-toe --p2 human --save game", input, home);
  expect([played.status, played.stdout.slice(-ending.length)]).toEqual([0, ending]);
  for (const command of ["resume game", "review game"]) {
    expect(games(command, "", home).stdout.slice(-ending.length)).toBe(ending);
  }
});

test("the computer declines a draw that it would be sorry for, and the game goes on", () => {
  const { stdout } = games("play nim --heaps 2,2 --p2 best", "draw\na2\n");
  expect(stdout).toMatch(/Player 2 \(best\) declines the draw\.[^]*Player 2 wins!\n$/);
});

test("stats count each kind of ending, and wins with hints apart", () => {
  const home = scratch();
  for (const input of ["resign\n", "draw\n", "hint\na2\n", "a2\n"]) {
    games("play nim --heaps 2 --p2 best", input, home);
  }
  expect(games("stats", "", home).stdout).toBe(
    "Game            Against     Won  Drawn   Lost   Won with hints\n" +
      "Nim             best          1      1      1                1\n" +
      "Ended early: 1 by resignation, 1 by agreement.\n",
  );
});

test("a resigned game with a clock exports as PGN", () => {
  const home = scratch();
  games("play chess --p2 human --clock 5+3", "e4\nresign\n", home);
  expect(games("export", "", home).stdout).toMatch(
    /\[Date "\d{4}\.\d\d\.\d\d"\][^]*\[TimeControl "300\+3"\]\n\n1\. e4 \{\[%clk 0:0\d:\d\d\]\} \{Black resigns\.\} 1-0\n\n$/,
  );
});

test.each([
  ["", "Medium wins. You ran out of time."],
  ["--plain", /Player 2 ran out of time\.[^]*Player 1 wins!/],
])("time runs out while a person thinks (%s)", async (flag, ending) => {
  await openTerminal(`play nim --p1 medium --p2 human --clock 0.02 ${flag}`).sees(ending);
});

test.each(["", "--plain"])(
  "Ctrl-C keeps the time that was used, and no more runs (%s)",
  async (flag) => {
    const terminal = openTerminal(`play nim --p2 human --clock 5 --save game ${flag}`);
    await terminal.sees("Player 1, ");
    terminal.type("a1\r");
    await terminal.sees("Player 2, ");
    await sleep(300);
    terminal.type(CTRL_C);
    await terminal.exit();
    const clock = clockIn(terminal.home);
    expect(clock.usedMs).toBeGreaterThanOrEqual(300);

    const file = path.join(terminal.home, "game");
    const longAgo = {
      ...JSON.parse(readFileSync(file, "utf8")),
      started: "2001-01-01",
      clock: { ...clock, usedMs: 120_000 },
    };
    writeFileSync(file, JSON.stringify(longAgo));
    expect(games("resume game", "quit\n", terminal.home).stdout).toMatch(
      /Player 2 (3:00|2:\d\d)\./,
    );
  },
);

test("on the full screen, a flipped board is played by mouse, and a draw is agreed", async () => {
  const terminal = openTerminal("play tic-tac-toe --p2 human --clock 5");
  await terminal.sees(/Player 1 +\d:\d\d[^]*Player 2 +5:00/);
  terminal.type("flip", ENTER);
  await terminal.sees(/c +b +a/);
  const [x, y] = terminal.find(" c ");
  terminal.click(x + 1, y + 2);
  await terminal.sees("Player 1 played c3");
  terminal.type("draw", ENTER);
  await terminal.sees("Who offers the draw?");
  terminal.type("2");
  await terminal.sees("Player 2 offered a draw. Player 1, type draw to agree");
  terminal.type("draw", ENTER);
  await terminal.sees("The players agreed to a draw.");
});

test("a game from a module keeps its own move called draw, and its own flag called clock", () => {
  const home = scratch();
  const grid = new URL("../../../../packages/grid/dist/index.js", import.meta.url);
  writeFileSync(
    path.join(home, "cards.mjs"),
    `import { nim } from "${grid}";
    export default { ...nim, id: "cards", options: [{ name: "clock", value: "hours", description: "" }],
      setUp: ({ clock }) => ({ heaps: [Number(clock)] }),
      notation: { ...nim.notation, parse: () => ({ moves: ["a1"] }), format: () => "draw" } };`,
  );
  const { stdout } = games("play ./cards.mjs --clock 1", "draw\n", home);
  expect(stdout).toMatch(/Player 1 plays draw[^]*Player 1 wins!\n$/);
  expect(stdout).not.toContain("Time left");
});
