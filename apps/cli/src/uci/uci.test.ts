import { spawn } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { GAMES, games, scratch } from "../games.test-support.js";
import { parseGo } from "./parse.js";

const answersTo = (...lines) => games("uci", `${lines.join("\r\n")}\r\n`).stdout;
const OWN_ENGINE = `uci:"${process.execPath}" "${GAMES}" uci`;

test("it greets, searches to a depth or a count of nodes, and reports a mate", () => {
  const stdout = answersTo(
    "uci",
    "nonsense",
    "isready",
    "ucinewgame",
    "position startpos moves f2f3 e7e5 g2g4",
    "go depth 3",
    "position startpos",
    "go nodes 3000 searchmoves a2a3",
  );
  expect(stdout).toMatch(
    /^id name games [^]*\nuciok\nreadyok\n[^]*info depth 3 score mate 1 .* pv d8h4\nbestmove d8h4\n[^]*\nbestmove a2a3\n$/,
  );
});

test.each([
  ["position startpos moves e2e5", /^info string move 1 \("e2e5"\).*\nbestmove 0000\n$/],
  ["position fen 8/8/8/8 w", /^info string the FEN is wrong.*\nbestmove 0000\n$/],
  ["position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", /^bestmove 0000\n$/],
  ["position nonsense", /no position to search\nbestmove 0000\n$/],
  ["setoption name UCI_Elo value 5", /^info string UCI_Elo must be from 600/],
])("after %s, go is still answered", (line, answer) => {
  expect(answersTo(line, "go depth 1")).toMatch(answer);
});

test("an endless search answers isready, and gives its move only at stop", async () => {
  const child = spawn(process.execPath, [GAMES, "uci"]);
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  const sees = (pattern) => vi.waitFor(() => expect(output).toMatch(pattern), 60_000);
  child.stdin.write("position startpos\ngo infinite\n");
  await sees(/info depth 5/);
  child.stdin.write("isready\n");
  await sees(/readyok/);
  expect(output).not.toContain("bestmove");
  child.stdin.write("stop\n");
  await sees(/\nbestmove [a-h][12][a-h][34]\n$/);
  child.stdin.write("quit\n");
  await vi.waitFor(() => expect(child.exitCode).toBe(0), 60_000);
});

test("with a clock, it takes a share of the mover's own time, and never most of it", () => {
  const go = (text, moves) => parseGo(text.split(" "), { fen: undefined, moves });
  expect(go("wtime 60000 btime 3000 winc 0 binc 0", []).mostMs).toBe(4000);
  expect(go("wtime 60000 btime 3000 winc 0 binc 0", ["e2e4"]).mostMs).toBe(200);
  expect(go("wtime 1000 winc 5000 movestogo 1", []).mostMs).toBe(470);
});

test("the arena seats it as an engine, with options", () => {
  const flags = ["--p1", OWN_ENGINE, "--p2", "easy", "--games", "1", "--move-time", "60", "--json"];
  expect(
    JSON.parse(games(["arena", "chess", ...flags, "--uci-option", "UCI_Elo=1500"]).stdout),
  ).toMatchObject({ wins: [1, 0], forfeits: [0, 0] });
  expect(games(["arena", "chess", ...flags, "--uci-option", "Skill=3"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/has no option "Skill"/),
  });
});

test("a rating that the engine does not have is refused", () => {
  const args = ["play", "chess", "--p1", OWN_ENGINE, "--uci-option", "UCI_Elo=9000"];
  expect(games(args).stderr).toMatch(/takes "UCI_Elo" from 600 to \d+, not "9000"/);
});

test("a review can be left to an engine", () => {
  const home = scratch();
  games("play chess --p2 human", "f3\ne5\ng4\nQh4\n", home);
  const { moves } = JSON.parse(
    games(["review", "--json", "--engine", OWN_ENGINE, "--move-time", "0.5"], "", home).stdout,
  );
  expect(moves.slice(2)).toMatchObject([
    { text: "g4", fault: "doubtful", proven: false },
    { text: "Qh4#", fault: null, proven: true },
  ]);
});

test("unknown words before a command are passed over", () => {
  expect(answersTo("joho isready", "register name uci")).toBe("readyok\n");
});
