import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { createConnection } from "node:net";
import { CLOSE_CODES, readLink } from "@games/table/internal";
import { expect, onTestFinished, test } from "vitest";
import { connect, savedMoves, start, startHost, until } from "./network.test-support.js";

async function statusOf(link, path, headers = {}) {
  const { port } = new URL(link);
  const [response] = await once(
    request({ host: "127.0.0.1", port, path, headers, agent: false }).end(),
    "response",
  );
  response.resume();
  return response.statusCode;
}

test("all that a Battleship guest receives is the same wherever the host's unhit ship lies", async () => {
  async function recordingWith(hiddenShip) {
    const host = await startHost("battleship --fleet 3,2 --seed 987654321");
    host.type(hiddenShip, "A1h", "A5", "B5", "C5", "D5");
    await host.sees("plays A1h");
    const guest = connect(host.link);
    for (const text of ["A1h", "C3v", "A1", "E5", "B1"]) {
      await until(() => expect(guest.state()?.snapshot.turn).toBeDefined());
      await guest.act({ type: "check", text: "H8" });
      expect(await guest.act({ type: "typed", text })).toEqual({});
    }
    await until(() => expect(guest.state().at.ply).toBe(11));
    return guest.received;
  }
  const [one, other] = await Promise.all(["H8h", "B7v"].map(recordingWith));
  expect(one).toEqual(other);
  expect(one.join()).toMatch(/sunk/);
  expect(/987654321|saved/.exec(one.join())?.[0]).toBeUndefined();
});

test("strangers and bad messages are refused, and the game goes on", async () => {
  const host = await startHost("nim --heaps 1,1 --public-url https://tunnel.example/");
  expect(host.link).toMatch(/^https:\/\/tunnel\.example\/#join=/);
  const [hosted] = readdirSync(`${host.home}/hosted`);
  const link = host.link.replace("https://tunnel.example", `http://127.0.0.1:${parseInt(hosted)}`);
  const [version, token] = readLink(link).protocols;

  for (const [options, refusal] of [
    [{ protocols: [] }, CLOSE_CODES.wrongSecret],
    [{ protocols: [version, `secret-${"0".repeat(32)}`] }, CLOSE_CODES.wrongSecret],
    [{ protocols: ["games-2", token] }, CLOSE_CODES.otherProtocol],
    [{ origin: "http://evil.example" }, "Unexpected server response: 403"],
    [{ origin: "null" }, "Unexpected server response: 403"],
    [{ headers: { host: "evil.example" } }, "Unexpected server response: 403"],
  ]) {
    const stranger = connect(link, options);
    expect([await stranger.closed, stranger.received]).toEqual([refusal, []]);
  }

  for (const path of [
    "/../games.js",
    "/%2e%2e/games.js",
    "/assets/..%2f..%2fgames.js",
    "//etc/passwd",
    "/%",
    "/%00",
  ]) {
    expect([path, await statusOf(link, path)]).toEqual([path, 404]);
  }
  expect(await statusOf(link, "/", { host: "evil.example" })).toBe(403);
  expect(await statusOf(link, "/", { host: "tunnel.example", range: "bytes=9-1" })).toBe(200);

  for (const [messages, code] of [
    [["x".repeat(5000)], 1009],
    [["{"], CLOSE_CODES.badMessage],
    [
      ['{"type":"act","at":{"game":0,"ply":0},"action":{"type":"move","move":7}}'],
      CLOSE_CODES.badMessage,
    ],
    [['{"type":"name","name":"\\u001b[2J"}'], CLOSE_CODES.badMessage],
    [new Array(2000).fill('{"type":"ping"}'), CLOSE_CODES.tooMany],
  ]) {
    const rude = connect(link);
    await rude.ready();
    for (const message of messages) rude.socket.send(message);
    expect(await rude.closed).toBe(code);
  }

  const crowd = Array.from({ length: 9 }, () => connect(link));
  expect(await Promise.race(crowd.map(({ closed }) => closed))).toBe(CLOSE_CODES.tooMany);
  for (const { socket } of crowd) socket.terminate();
  await host.sees(/(is not connected[^]*){7}/);

  const guest = connect(link, { origin: "https://tunnel.example" });
  await guest.ready();
  expect((await guest.act({ type: "move", move: "a1" })).refused).toBe("out-of-turn");
  host.type("a1");
  await until(() => expect(guest.state().at.ply).toBe(1));
  expect((await guest.act({ type: "move", move: "b1" }, { game: 0, ply: 0 })).refused).toBe(
    "out-of-turn",
  );
  await guest.act({ type: "move", move: "b1" });
  expect([await host.exit, savedMoves(host.home)]).toEqual([0, [["a1", "b1"]]]);
  expect(host.stdout).not.toContain("\x1b");
});

test("a wrong link and a host that is gone each get their reason", async () => {
  const host = await startHost("nim");
  const wrong = start(["join", host.link.replace(/=.*/, `=${"0".repeat(32)}`)]);
  expect([await wrong.exit, wrong.stdout, wrong.stderr]).toEqual([
    2,
    "",
    expect.stringContaining("this link is not the one"),
  ]);
  host.type("quit");
  await host.exit;
  const late = start(["join", host.link]);
  expect([await late.exit, late.stderr]).toEqual([
    2,
    expect.stringContaining("nobody is hosting a game at 127.0.0.1"),
  ]);
});

test("idle connections without the link do not keep the friend out", async () => {
  const { link } = await startHost("nim");
  const idle = Array.from({ length: 250 }, () =>
    createConnection(Number(new URL(link).port), "127.0.0.1").on("error", () => undefined),
  );
  onTestFinished(() => idle.forEach((socket) => socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  const friend = connect(link);
  await friend.ready();
  expect(friend.state().snapshot.title).toBe("Nim");
});
