import { statSync } from "node:fs";
import path from "node:path";
import { createRandom } from "@games/core";
import { expect, test } from "vitest";
import { games } from "../games.test-support.js";
import { CTRL_C, ENTER, openTerminal, RIGHT } from "../terminal.test-support.js";
import { savedMoves, start, startHost, until } from "./network.test-support.js";

const lastLine = ({ stdout }) => stdout.trimEnd().split("\n").at(-1);

test("two scripts play a game, each line waiting for its turn", async () => {
  const host = await startHost("tic-tac-toe");
  host.end("a1", "a2", "c3");
  const guest = start(["join", host.link]);
  guest.end("b1", "a1", "", "b2", "b3");
  expect(await Promise.all([host.exit, guest.exit])).toEqual([0, 0]);
  expect([host, guest].map(lastLine)).toEqual(["Player 2 wins!", "Player 2 wins!"]);
  expect(guest.stdout).toContain('Cannot play "a1": a1 is taken.');
  expect(host.stderr.match(/http:\/\/127\.0\.0\.1:\d+\/#join=[\da-f]{32}\n/g)).toHaveLength(1);
});

test("scripts take a move back, play a rematch and agree to a draw", async () => {
  const host = await startHost("nim --heaps 2,2 --seat 2");
  host.end("b1", "undo", "b2", "rematch", "draw");
  const guest = start(["join", host.link]);
  guest.end("a1", "undo", "a2", "rematch", "draw");
  expect(await Promise.all([host.exit, guest.exit])).toEqual([0, 0]);
  for (const { home } of [host, guest]) expect(savedMoves(home).sort()).toEqual([[], ["a2", "b2"]]);
  expect([host, guest].map(lastLine)).toEqual(["Nobody wins.", "Nobody wins."]);
});

test("a script that ends on its own turn has status 1, and the game waits for it", async () => {
  const host = await startHost("nim --heaps 1,1");
  host.end("a1");
  const guest = start(["join", host.link]);
  guest.end();
  expect([await guest.exit, guest.stderr]).toEqual([
    1,
    "games: the input ended before the game did\n",
  ]);
  const back = start(["join", host.link]);
  back.end("b1");
  expect([await back.exit, await host.exit, lastLine(host)]).toEqual([0, 0, "Player 2 wins!"]);
});

test("either side is killed at random moves, and no move is lost or doubled", async () => {
  const random = createRandom("kills");
  let host = await startHost("nim --heaps 30,30");
  const { link, home } = host;
  let guest = start(["join", link]);
  const played = () => savedMoves(home)[0] ?? [];
  for (let ply = 0; ply < 12; ply++) {
    const isHosts = ply % 2 === 0;
    // The same two moves stay legal, so a doubled one would be played.
    const move = () => (isHosts ? host.type("a1") : guest.type("b1"));
    move();
    const victim = random.pick([host, guest, undefined]);
    await new Promise((resolve) => setTimeout(resolve, random.int(30)));
    victim?.child.kill("SIGKILL");
    await victim?.exit;
    const wasMover = victim === (isHosts ? host : guest);
    if (victim === host) host = await startHost("--resume", home);
    if (victim === guest) guest = start(["join", link]);
    if (victim) await guest.sees("You are Player 2");
    // A move that died with its player's process is typed again, as a person would.
    if (wasMover && played().length === ply) move();
    await until(() => expect(played()).toHaveLength(ply + 1));
    await guest.sees("You are Player 2");
  }
  guest.type("resign");
  host.type("a1");
  expect([await host.exit, await guest.exit, host.link]).toEqual([0, 0, link]);
  expect(savedMoves(home).map((moves) => moves.join(""))).toEqual([`${"a1b1".repeat(6)}a1`]);
  expect(statSync(path.join(home, "hosted", `${new URL(link).port}.json`)).mode & 0o077).toBe(0);
});

test("two terminals play with names and a clock, and both can review", async () => {
  const host = openTerminal("host nim --heaps 1,1 --name Ann --clock 5+0");
  await host.sees(/join=\w{32}[^]*▄/);
  const guest = openTerminal(["join", /http\S+/.exec(host.screen())[0], "--name", "<b>Bob"]);
  await host.sees(/Ann[^]*<b>Bob[^]*Your turn/);
  host.type("a1\r<");
  await guest.sees("Ann asked to take a move back. Type undo to agree, or decline.");
  guest.type("decline\r");
  await host.sees("<b>Bob declined to take it back.");
  guest.type("b1\r");
  await host.sees("<b>Bob wins.");
  await guest.sees("You win!");
  guest.type(RIGHT, ENTER);
  await guest.sees("Mistakes:");
  for (const terminal of [guest, host]) {
    terminal.type(CTRL_C);
    expect(await terminal.exit()).toBe(0);
    expect(terminal.isRestored()).toBe(true);
  }
});

test.each([
  ["host", "name a game to host, or give --resume"],
  ["host --resume --name Z --clock 1", "--name and --clock cannot be changed on --resume"],
  ["host --resume", "no game has been hosted"],
  ["host nim --public-url ftp://x", "it must start with http:// or https://"],
  ["join nonsense", "a link starts with http"],
  ["join http://127.0.0.1:1/", "the link is not whole"],
])("games %s says what is wrong", (args, message) => {
  expect(games(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a person is asked for a name, and a finished game that is joined again is saved once", async () => {
  const host = openTerminal("host nim --heaps 1 --seat 2");
  await host.sees(/join=\w{32}/);
  const link = `${/http\S+/.exec(host.screen())[0]}.`;
  const guest = openTerminal(["join", link]);
  await guest.sees("your name?");
  guest.type("Bo 👩‍🚀\r");
  await host.sees(/Bo 👩/);
  expect(host.screen()).not.toContain("U+200D");
  await guest.sees("Your turn");
  guest.type("a1\r");
  await guest.sees("You win!");
  await until(() => expect(savedMoves(guest.home)).toEqual([["a1"]]));
  expect(games(["join", link], "", guest.home).stdout).toMatch(/Player 1 wins!\n$/);
  expect(savedMoves(guest.home)).toEqual([["a1"]]);
});

test("in plain lines, a move that is typed again on a stalled line is not played later", async () => {
  const host = await startHost("nim --heaps 9,9 --seat 2");
  const guest = openTerminal(["join", host.link, "--plain", "--name", "Bob"]);
  await guest.sees("Player 1,");
  host.child.kill("SIGSTOP");
  guest.type("a1\r");
  await guest.sees("on its way");
  guest.type("a1\r");
  await guest.sees("that was not played");
  host.type("b1");
  host.child.kill("SIGCONT");
  await guest.sees(/plays b1[^]*Player 1,/);
  guest.type("resign 1\r");
  await host.exit;
  expect(savedMoves(host.home)).toEqual([["a1", "b1"]]);
});
