import { createRandom, range } from "@games/core";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { testWith } from "../../../../packages/grader/src/grader.test-support.js";
import {
  post,
  RIGHT,
  scoresAt,
  send,
  startClass,
  startServer,
  textAt,
} from "./server.test-support.js";

const KILLS = 30;
const STUDENTS = 8;

/** The text of each of a student's attempts, in order. */
async function workAt(link) {
  const count = new Set((await textAt(link)).match(/>Attempt \d+</g)).size;
  return Promise.all(range(count).map((at) => textAt(`${link}/greetings/${at + 1}/sent`)));
}

test("killed at any moment, it loses no confirmed upload and counts none twice", async () => {
  const random = createRandom(1);
  const { links, folder, home, ...first } = await startClass(
    range(STUDENTS)
      .map((at) => `S${"x".repeat(at)}`)
      .join("\n"),
  );
  let isOver = false;
  /** As a student would, it sends the same work again until it is confirmed. */
  async function keepSending(link) {
    const confirmed = [];
    while (!isOver) {
      const work = `${RIGHT} // ${confirmed.length}`;
      while ((await post(link, {}, { "main.js": work }).catch(() => ({}))).status !== 201) {
        await sleep(40);
      }
      confirmed.push(work);
    }
    return confirmed;
  }
  const sending = Promise.all(links.map(keepSending));
  let server = first;
  for (let kill = 0; kill < KILLS; kill++) {
    await sleep(random.int(1200));
    await server.stop("SIGKILL");
    server = await startServer([folder]);
  }
  isOver = true;
  const confirmed = await sending;
  expect(confirmed.flat().length).toBeGreaterThan(KILLS);
  expect(await Promise.all(links.map(workAt))).toEqual(confirmed);
  expect(Object.values(await scoresAt(home))).toEqual(Array(STUDENTS).fill(100));
});

testWith("prlimit", "--version")(
  "where nothing can be written, nothing is confirmed, and nothing is lost",
  async () => {
    const { links, home, pid, folder, stop } = await startClass();
    const limitFiles = (size) => execFileSync("prlimit", ["--pid", `${pid}`, `--fsize=${size}:`]);
    await send(links[0], RIGHT);
    limitFiles(0);
    expect(await post(links[1], {}, { "main.js": RIGHT })).toMatchObject({
      status: 507,
      error: expect.stringContaining("NOT saved"),
    });
    expect((await post(`${home}/students/1-ann-lee/mark`, { score: "1" })).status).toBe(507);
    expect(await scoresAt(home)).toEqual({ "Ann Lee": 100 });
    limitFiles("unlimited");
    await send(links[1], RIGHT);
    await stop("SIGKILL");
    await startServer([folder]);
    expect(await Promise.all(links.map(workAt))).toEqual([[RIGHT], [RIGHT]]);
  },
);
