import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readLink } from "@games/table/internal";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { GAMES, scratch } from "../games.test-support.js";

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });

/** The built program with its pipes left open. */
export function start(args, home = scratch()) {
  const child = spawn(process.execPath, [GAMES, ...args], {
    env: { ...process.env, GAMES_HOME: home },
  });
  const running = {
    child,
    home,
    stdout: "",
    stderr: "",
    exit: once(child, "close").then(([status]) => status),
  };
  child.stdout.on("data", (data) => (running.stdout += data));
  child.stderr.on("data", (data) => (running.stderr += data));
  child.stdin.on("error", () => undefined);
  onTestFinished(() => void child.kill("SIGKILL"));
  return Object.assign(running, {
    type: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join("")),
    end: (...lines) => child.stdin.end(lines.map((line) => `${line}\n`).join("")),
    sees: (pattern) => until(() => expect(running.stdout).toMatch(pattern)),
  });
}

export async function startHost(args, home) {
  const host = start(["host", ...args.split(" ")], home);
  await until(() => expect(host.stderr).toMatch(/http\S+\n/));
  return Object.assign(host, { link: /http\S+/.exec(host.stderr)[0] });
}

export function savedMoves(home) {
  const files = readdirSync(home, { recursive: true }).filter((name) =>
    /finished.*\.json$/.test(name),
  );
  return files.map((name) => JSON.parse(readFileSync(path.join(home, name), "utf8")).moves);
}

/** A bare connection, which keeps all that it receives. */
export function connect(link, { protocols = readLink(link).protocols, ...options } = {}) {
  const socket = new WebSocket(readLink(link).url, protocols, options);
  const received = [];
  let fault;
  socket.on("message", (data) => received.push(String(data)));
  socket.on("error", (error) => (fault = error.message));
  onTestFinished(() => socket.terminate());
  const state = () =>
    received.map((text) => JSON.parse(text)).findLast(({ type }) => type === "state");
  const replies = () => received.filter((text) => text.startsWith('{"type":"reply"'));
  return {
    socket,
    received,
    state,
    closed: new Promise((resolve) => socket.on("close", (code) => resolve(fault ?? code))),
    ready: () => until(() => expect(state()).toBeDefined()),
    async act(action, at = state().at) {
      const count = replies().length;
      socket.send(JSON.stringify({ type: "act", at, action }));
      await until(() => expect(replies()).toHaveLength(count + 1));
      return JSON.parse(replies().at(-1)).reply;
    },
  };
}
