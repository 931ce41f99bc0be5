/** The site's first page, and a move between two machines. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { createRandom } from "@games/core";
import { readLink } from "@games/table/internal";
import { WebSocket, WebSocketServer } from "ws";
import { GAMES } from "../paths.js";
import { ENV, percentile, report, SCRATCH } from "./measure.js";

const SITE = path.join(path.dirname(GAMES), "web");
const MOVES = 40;

interface State {
  readonly type: string;
  readonly at: object;
  readonly snapshot: {
    readonly outcome?: object;
    readonly turn?: { readonly legalMoves: string[] };
  };
}

/** The page, and every file that it and its scripts name outside an `import()`. */
function firstPageFiles(): Set<string> {
  const files = new Set(["index.html"]);
  for (const file of files) {
    const text = readFileSync(path.join(SITE, file), "utf8");
    for (const [, name = ""] of text.matchAll(
      /(?:src="|href="|from"|import")([\w./-]+\.(?:js|css))"/g,
    )) {
      files.add(path.join(path.dirname(file), name));
    }
  }
  return files;
}

/** The time to compare with: the same messages, sent to a server that only echoes them. */
async function timeEchoes(texts: readonly string[]): Promise<number[]> {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) =>
    socket.on("message", (data) => {
      socket.send(data);
    }),
  );
  await once(server, "listening");
  const socket = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  await once(socket, "open");
  const times: number[] = [];
  for (const text of texts) {
    const start = performance.now();
    socket.send(text);
    await once(socket, "message");
    times.push(performance.now() - start);
  }
  socket.close();
  server.close();
  return times;
}

/**
 * From sending a guest's move to having the snapshot that follows it, which the host saves first.
 */
async function timeMoves(game: string): Promise<{ times: number[]; texts: string[] }> {
  const host = spawn(process.execPath, [GAMES, "host", game, "--seed", "1"], {
    env: { ...ENV, GAMES_HOME: SCRATCH },
  });
  const [printed] = (await once(host.stderr, "data")) as [Buffer];
  const { url, protocols } = readLink(/http\S+/.exec(printed.toString())?.[0] ?? "");
  let output = "";
  // The host's side asks for its legal moves, and plays the last.
  host.stdout.on("data", (data: Buffer) => {
    output += data.toString();
    const listed = output.replace(/ and \d+ more/, "");
    const last = /Legal moves:.* (\S+)\n/.exec(listed)?.[1];
    if (last === undefined) return;
    output = "";
    host.stdin.write(`${last}\nmoves\n`);
  });
  host.stdin.write("moves\n");

  const socket = new WebSocket(url, protocols);
  const result = { times: new Array<number>(), texts: new Array<string>() };
  const random = createRandom(game);
  let sentAt: number | undefined;
  socket.on("message", (data: Buffer) => {
    const { type, at, snapshot } = JSON.parse(data.toString()) as State;
    if (type !== "state") return;
    if (sentAt !== undefined) {
      result.times.push(performance.now() - sentAt);
      result.texts.push(data.toString());
    }
    sentAt = undefined;
    if (snapshot.outcome !== undefined || result.times.length === MOVES) {
      socket.terminate();
    } else if (snapshot.turn) {
      const move = random.pick(snapshot.turn.legalMoves);
      sentAt = performance.now();
      socket.send(JSON.stringify({ type: "act", at, action: { type: "move", move } }));
    }
  });
  await once(socket, "close");
  host.kill();
  return result;
}

export async function benchNetwork(): Promise<void> {
  const sizes = [...firstPageFiles()].map(
    (file) => readFileSync(path.join(SITE, `${file}.gz`)).length,
  );
  report(
    "the first page",
    `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)} KB gzipped`,
  );
  for (const game of ["othello", "chess", "battleship"]) {
    const { times, texts } = await timeMoves(game);
    const median = percentile(times, 0.5);
    const echo = percentile(await timeEchoes(texts), 0.5);
    report(
      `a move of ${game}`,
      `${median.toFixed(1)} ms, 95% within ${percentile(times, 0.95).toFixed(1)} ms: ${(median / echo).toFixed(0)} × an echo`,
    );
  }
}
