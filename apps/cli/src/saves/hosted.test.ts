import { cpSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Match } from "@games/core";
import { loadBuiltInGame } from "@games/table";
import { beforeEach, expect, test, vi } from "vitest";
import { games, scratch } from "../games.test-support.js";
import { connect, start, startHost, until } from "../net/network.test-support.js";
import { DOWN, ENTER, ESC, openTerminal } from "../terminal.test-support.js";
import { claimPort, findHosted, saveHosted } from "./hosted.js";

const HOSTED = {
  secret: "0".repeat(32),
  lan: false,
  firstSeat: 1,
  hidesChance: true,
  history: { rematches: 0, score: [0, 0, 0] },
  choices: {},
  record: Match.start(await loadBuiltInGame("nim"), { seed: 1 }).record,
};

let home;
beforeEach(() => {
  home = scratch();
  vi.stubEnv("GAMES_HOME", home);
  return () => vi.unstubAllEnvs();
});

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".json"))
    .map((name) => readFileSync(path.join(folder, name), "utf8"));

/** A game of Battleship whose host has stopped. The guest has a ship at G7, and is to shoot. */
async function stoppedGame() {
  const host = await startHost("battleship --fleet 2", home);
  const guest = connect(host.link);
  host.type("A1h");
  await until(() => expect(guest.state()?.snapshot.turn).toBeDefined());
  await guest.act({ type: "typed", text: "G7v" });
  host.type("J1");
  await until(() => expect(guest.state().at.ply).toBe(3));
  host.child.kill("SIGKILL");
  await host.exit;
  return host.link;
}

test("the game to resume is the one on the given port, or else the one hosted last", () => {
  for (const [port, seconds] of [
    [8001, 100],
    [8002, 300],
    [8003, 200],
  ]) {
    saveHosted({ ...HOSTED, port });
    utimesSync(path.join(home, "hosted", `${port}.json`), seconds, seconds);
  }
  expect(findHosted(undefined).port).toBe(8002);
  expect(findHosted(8001).port).toBe(8001);
  expect(findHosted(9000).port).toBe(8002);
});

test("a new table on a port keeps the one that was there, and each has one file", () => {
  for (const digit of "010") {
    claimPort(8001, digit.repeat(32));
    saveHosted({ ...HOSTED, port: 8001, secret: digit.repeat(32) });
  }
  expect(
    textsIn(home)
      .map((text) => JSON.parse(text).secret[0])
      .sort(),
  ).toEqual(["0", "1"]);
});

test("no file and no command shows the guest's fleet, or moves for the guest", async () => {
  await stoppedGame();
  for (const text of textsIn(home)) expect(text).not.toMatch(/"G7v"|G7v\\/);
  for (const command of ["replay", "review", "analyse", "export"]) {
    expect(games(command, "", home)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("sealed until it ends"),
    });
  }
  expect(games("resume --p2 easy", "", home).stderr).toMatch("a hosted game keeps its players");
});

test.each([
  ["games resume", ["resume"], []],
  ["the menu in plain lines", [], ["1"]],
])("%s hosts it again, on the same link", async (_, args, lines) => {
  const link = await stoppedGame();
  const host = start(args, home);
  host.type(...lines);
  await until(() => expect(host.stderr).toContain(link));
  const guest = start(["join", link]);
  guest.end("A1", "B1");
  host.type("J2");
  expect([await guest.exit, await host.exit]).toEqual([0, 0]);
  expect(games("replay", "", home).stdout).toMatch(/G7v[^]*Player 2 wins!\n$/);
});

test("the menu's Continue hosts it again, Esc asks, and a deleted one stays deleted", async () => {
  const link = await stoppedGame();
  const terminal = openTerminal("", { home });
  await terminal.sees("hosted again");
  terminal.type(ENTER);
  await terminal.sees(link);
  terminal.type(ENTER);
  await terminal.sees("not connected");
  terminal.type(ESC);
  await terminal.sees("Stop hosting?");
  terminal.type("1");
  await terminal.sees("Saved games");
  terminal.type(DOWN.repeat(9), ENTER);
  await terminal.sees(/Battleship +hosted/);
  terminal.type("dy");
  await terminal.sees("No saved games");
  expect(games("host --resume", "", home).stderr).toMatch("no game has been hosted");
});

test("a game that was hosted in format 1 goes on, and is sealed from then on", async () => {
  cpSync(fileURLToPath(new URL("samples/hosted-1", import.meta.url)), home, { recursive: true });
  const table = path.join(home, "hosted/8421.json");
  writeFileSync(table, readFileSync(table, "utf8").replace("GAMES_HOME", home));
  expect(games("replay", "", home).stderr).toMatch("sealed");
  const host = await startHost("--resume --port 0", home);
  for (const text of textsIn(home)) expect(text).not.toMatch(/"G7v"/);
  const guest = start(["join", host.link]);
  guest.end("A1", "B1");
  host.type("J2");
  expect([await guest.exit, await host.exit]).toEqual([0, 0]);
  rmSync(path.join(home, "hosted"), { recursive: true });
  expect(games("replay", "", home).stdout).toMatch(/A1h[^]*G7v[^]*J1[^]*Player 2 wins!\n$/);
});

test("a game that was stopped before its first move is resumed on the same link", async () => {
  const first = await startHost("nim", home);
  first.child.kill("SIGKILL");
  await first.exit;
  const host = start(["resume"], home);
  await until(() => expect(host.stderr).toContain(first.link));
});
