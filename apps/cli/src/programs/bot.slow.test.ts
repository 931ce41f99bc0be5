import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { GAMES, games, scratch } from "../games.test-support.js";

const EXAMPLES = fileURLToPath(new URL("../../../../examples/bots", import.meta.url));
const BOT = `bot:"${process.execPath}" bot.cjs`;

/** A folder with a bot that logs all it hears. `onTurn` may use `game`, which counts from 1 across restarts. */
function withBot(onTurn = "") {
  const home = scratch();
  writeFileSync(
    path.join(home, "bot.cjs"),
    `const fs = require("fs");
    fs.appendFileSync("pids", process.pid + "\\n");
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      fs.appendFileSync("heard", line + "\\n");
      const { type, legalMoves } = JSON.parse(line);
      const game = fs.readFileSync("heard", "utf8").split('"type":"start"').length - 1;
      if (type !== "turn") return;
      ${onTurn};
      console.log(legalMoves[0]);
    });`,
  );
  const linesOf = (name) => readFileSync(path.join(home, name), "utf8").trim().split("\n");
  return { home, linesOf, heard: () => linesOf("heard").map((line) => JSON.parse(line)) };
}

const arena = (home, ...more) =>
  games(
    [
      "arena",
      "tic-tac-toe",
      "--p1",
      BOT,
      "--p2",
      "easy",
      "--jobs",
      "1",
      "--seed",
      "1",
      "--json",
      ...more,
    ],
    "",
    home,
  );

test("one process plays game after game, and hears the protocol", () => {
  const { home, linesOf, heard } = withBot();
  games(
    ["arena", "nim", "--heaps", "1", "--p1", BOT, "--p2", "easy", "--games", "2", "--jobs", "1"],
    "",
    home,
  );
  const start = { type: "start", protocol: 1, game: "nim", options: { heaps: [1], misere: false } };
  const end = { type: "end", winner: 1, by: "rules" };
  expect(heard()).toEqual([
    { ...start, seat: 1 },
    {
      type: "turn",
      legalMoves: ["a1"],
      view: expect.objectContaining({ grids: [expect.anything()] }),
      log: [],
      timeMs: 5000,
    },
    end,
    { ...start, seat: 2 },
    end,
  ]);
  expect([linesOf("pids").length, linesOf("heard").join()]).toEqual([
    1,
    expect.not.stringMatching(/\P{ASCII}/u),
  ]);
});

test("what a Battleship bot hears does not depend on where the unhit ship is", () => {
  const [one, other] = ["h9h", "j5v"].map((ship) => {
    const { home, heard } = withBot();
    games(
      ["play", "battleship", "--fleet", "3", "--seed", "1", "--p2", BOT],
      `${ship}\ne5\ne6\nquit\n`,
      home,
    );
    return heard();
  });
  expect([one.length, one]).toEqual([4, other]);
});

test.each([
  ["dies", "process.exit(3)", /ended with status 3/],
  ["stalls", "for (;;);", /did not answer within 1 s/],
  [
    "floods with lines",
    "for (;;) fs.writeSync(1, (legalMoves[0] + '\\n').repeat(99))",
    /wrote "\d\d[xo]" unasked/,
  ],
  ["floods with one line", "return process.stdout.write('x'.repeat(1e6))", /line of over 64 KiB/],
  ["cheats", "return console.log('99x')", /answered "99x", which is not a legal move/],
  ["types a word", "return console.log('undo')", /answered "undo"/],
  ["sends an escape", "return console.log('\\x1b[2J')", /answered "<U\+001B>\[2J"/],
])("a bot that %s loses that game alone", (_fault, code, reason) => {
  const { home, linesOf } = withBot(`if (game === 2) { ${code} }`);
  const { status, stdout, stderr } = arena(
    home,
    "--games",
    "4",
    "--move-time",
    "1",
    "--records",
    "kept",
  );
  const { wins, draws, forfeits } = JSON.parse(stdout);
  expect([status, forfeits, wins[0] + wins[1] + draws, linesOf("pids").length]).toEqual([
    0,
    [1, 0],
    4,
    2,
  ]);
  expect(stderr).toMatch(new RegExp(`^Game 2 is forfeited: the bot .*${reason.source}.*\n$`));
  expect(games("replay kept/tic-tac-toe-0002.json", "", home).stdout).toMatch(
    /Player 2 forfeited[^]*\nPlayer 1 wins!\n$/,
  );
});

test("a bot that leaves after each game is started again, and forfeits nothing", () => {
  const { home, linesOf } = withBot();
  const file = path.join(home, "bot.cjs");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("if (type", 'if (type === "end") process.exit(0); if (type'),
  );
  expect([JSON.parse(arena(home, "--games", "3").stdout).forfeits, linesOf("pids").length]).toEqual(
    [[0, 0], 3],
  );
});

test("a bot's stderr is passed on as text, up to a limit, and costs it nothing", () => {
  const { home } = withBot(`console.error("\\x1b[31m" + "e".repeat(1e6))`);
  const { stdout, stderr } = arena(home, "--games", "1");
  expect(JSON.parse(stdout).forfeits).toEqual([0, 0]);
  expect(stderr).toMatch(/^<U\+001B>\[31me{60000,66000}\n\(No more is shown.*\n$/);
});

test("a bot that runs out of time loses, and the next game is fresh", () => {
  const { home, heard } = withBot("if (game === 1) for (;;);");
  arena(home, "--games", "2", "--clock", "0.05", "--records", "kept");
  const endings = readdirSync(path.join(home, "kept")).map(
    (name) => JSON.parse(readFileSync(path.join(home, "kept", name), "utf8")).ending.by,
  );
  expect(endings).toEqual(["time", "rules"]);
  expect(heard()[1].timeMs).toBeLessThanOrEqual(3000);
});

test("a bot that cannot be started is a wrong call, found before any game", () => {
  const home = scratch();
  const players = "--player easy --player best --player bot:no-such-program";
  const { status, stderr } = games(`tournament nim ${players} --records kept`, "", home);
  expect(readdirSync(home)).toEqual([]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^games: .* cannot be started.*\n$/)]);
});

test("in play a failing bot stops the program, and the saved game does not start it again", () => {
  const { home, linesOf } = withBot("process.exit(1)");
  expect(games(["play", "nim", "--p2", BOT], "a1\n", home)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ended with status 1/),
  });
  expect(games("resume", "", home)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/never run/),
  });
  for (const command of ["replay", "review", "stats", []]) games(command, "quit\n", home);
  expect(linesOf("pids")).toHaveLength(1);
  expect(games("resume --p2 human", "history\nquit\n", home).stdout).toContain(
    "1. Player 1 plays a1.",
  );
});

/** A process that has ended may linger as a zombie until the system collects it. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.each([
  ["arena", "SIGTERM"],
  ["arena", "SIGKILL"],
  ["play", "SIGKILL"],
])("no bot, and nothing that it started, outlives %s at %s", async (command, signal) => {
  const { home, linesOf } = withBot(`
    const helper = require("child_process").spawn("sleep", ["300"]);
    fs.appendFileSync("pids", helper.pid + "\\n");
    fs.writeFileSync("stuck", "");
    for (;;);`);
  const args = [command, "nim", "--p1", BOT, "--p2", "easy", "--move-time", "300"];
  const child = spawn(process.execPath, [GAMES, ...args], {
    cwd: home,
    env: { ...process.env, GAMES_HOME: home },
  });
  await vi.waitUntil(() => existsSync(path.join(home, "stuck")), 60_000);
  expect(linesOf("pids").every(isRunning)).toBe(true);
  child.kill(signal);
  await vi.waitFor(() => expect(linesOf("pids").filter(isRunning)).toEqual([]), 10_000);
});

test.for([
  ["python3", "random_bot.py"],
  ["java", "RandomBot.java"],
  [process.execPath, "connect-four-bot.mjs"],
])("the example %s %s plays without a forfeit", ([program, file], { skip }) => {
  skip(!process.env.CI && spawnSync(program, ["--version"]).error !== undefined);
  const bot = `bot:"${program}" "${path.join(EXAMPLES, file)}"`;
  const args = [
    "arena",
    "connect-four",
    "--p1",
    bot,
    "--p2",
    "easy",
    "--games",
    "4",
    "--jobs",
    "1",
    "--move-time",
    "60",
    "--json",
  ];
  expect(JSON.parse(games(args).stdout).forfeits).toEqual([0, 0]);
});
