/**
 * Times a class that submits to a server on this machine, and compares it with `check` and `grade`.
 */
import { itemAt, range } from "@games/core";
import { readForSending, type SentFile } from "@games/grader/serving";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { JUDGE, ROOT } from "../paths.js";
import { EXAMPLE, judge, seconds, writeClass } from "./grader.js";
import { ENV, percentile, report, SCRATCH } from "./measure.js";

const ROUNDS = 5;
const STUDENTS = 100;
const MINUTE_MS = 60_000;
const PAGE_PAUSE_MS = 100;
const MEMORY = { submissions: 2000, readings: 4, atOnce: 4 };

interface Server {
  readonly links: readonly string[];
  readonly instructor: string;
  readonly pid: number | undefined;
}

async function withServer(
  name: string,
  args: readonly string[],
  work: (server: Server) => Promise<void>,
): Promise<void> {
  const [folder, roster] = [path.join(SCRATCH, name), path.join(SCRATCH, "roster.txt")];
  writeFileSync(
    roster,
    range(STUDENTS)
      .map((at) => `Student ${at}\n`)
      .join(""),
  );
  const child = spawn(
    process.execPath,
    [JUDGE, "serve", folder, "--roster", roster, "--port", "0", ...args],
    { env: ENV },
  );
  try {
    const greeting = String(await once(child.stderr, "data"));
    const [, instructor] = greeting.match(/http\S+/g) ?? [];
    if (instructor === undefined) throw new Error(greeting);
    const links = readFileSync(path.join(folder, "links.csv"), "utf8").match(/http\S+/g) ?? [];
    await work({ links, instructor, pid: child.pid });
  } finally {
    child.kill();
  }
}

/** Sends some work, and waits for its verdict as the student's page does. */
async function verdictOf(link: string, { name, bytes }: SentFile): Promise<string> {
  const body = new FormData();
  body.set("files", new Blob([new Uint8Array(bytes)]), name);
  const response = await fetch(link, {
    method: "POST",
    body,
    headers: { accept: "application/json" },
  });
  const { page, error } = (await response.json()) as { page?: string; error?: string };
  if (page === undefined) throw new Error(error);
  for (;;) {
    const { result } = (await (await fetch(new URL(`${page}/state`, link))).json()) as {
      result?: { verdict: string };
    };
    if (result) return result.verdict;
  }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function benchOneStudent({ links }: Server): Promise<void> {
  const work = await readForSending(EXAMPLE);
  const [served, checked]: [number[], number[]] = [[], []];
  for (const link of links.slice(0, ROUNDS)) {
    checked.push(judge(0, "check", EXAMPLE).ms);
    served.push(await timed(() => verdictOf(link, work)));
  }
  const [ours, theirs] = [percentile(served, 0.5), percentile(checked, 0.5)];
  report(
    "a right Java exam",
    `${seconds(ours)}, ${(ours / theirs).toFixed(2)} × check's ${seconds(theirs)}`,
  );
}

async function benchClass({ links, instructor }: Server): Promise<void> {
  const { folder, verdicts } = writeClass("sent", true);
  const gradeMs = judge(0, "grade", folder, "--fresh").ms;
  const works = await Promise.all(
    range(STUDENTS).map((at) => readForSending(path.join(folder, `${at}`))),
  );
  const marking = timed(async () => {
    const found = await Promise.all(
      works.map(async (work, at) => {
        await sleep((at * MINUTE_MS) / STUDENTS);
        return verdictOf(itemAt(links, at), work);
      }),
    );
    if (found.join() !== verdicts.join()) {
      throw new Error(`unexpected verdicts: ${found.join(" ")}`);
    }
  });
  const pages = { "a student's page": [] as number[], "the instructor's page": [] as number[] };
  const read = (link: string): Promise<number> => timed(async () => (await fetch(link)).text());
  for (let at = 0; (await Promise.race([marking, sleep(PAGE_PAUSE_MS)])) === undefined; at++) {
    pages["a student's page"].push(await read(itemAt(links, at % STUDENTS)));
    if (at % 10 === 0) pages["the instructor's page"].push(await read(instructor));
  }
  const ms = await marking;
  report(
    `${STUDENTS} students, to the last report`,
    `${seconds(ms)}, ${(ms / gradeMs).toFixed(2)} × grade's ${seconds(gradeMs)}`,
  );
  for (const [label, times] of Object.entries(pages)) {
    const [median, most, worst] = [0.5, 0.99, 1].map((share) =>
      percentile(times, share).toFixed(0),
    );
    report(`${label} meanwhile`, `median ${median} ms, 99% within ${most} ms, worst ${worst} ms`);
  }
}

/** Every second one is wrong, so that shrinking and the reference are used too. It needs Linux. */
async function benchMemory({ links, pid }: Server): Promise<void> {
  const readings: string[] = [];
  const waiting = range(MEMORY.submissions).values();
  async function keepSending(): Promise<void> {
    for (const at of waiting) {
      const source = `n = int(input())\nprint(${at % 2}, n - 1) # ${at}\n`;
      await verdictOf(itemAt(links, at % STUDENTS), {
        name: "main.py",
        bytes: Buffer.from(source),
      });
      if ((at + 1) % (MEMORY.submissions / MEMORY.readings) !== 0) continue;
      const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
      readings.push((Number(kilobytes) / 1024).toFixed(0));
    }
  }
  await Promise.all(range(MEMORY.atOnce).map(keepSending));
  report(
    `memory after each ${MEMORY.submissions / MEMORY.readings} submissions`,
    `${readings.join(", ")} MiB`,
  );
}

export async function benchServe(): Promise<void> {
  ENV.GAMES_HOME = path.join(SCRATCH, "home");
  await withServer("one", [], benchOneStudent);
  await withServer("class", [], benchClass);
}

export function benchServeMemory(): Promise<void> {
  const problem = path.join(SCRATCH, "parts");
  mkdirSync(path.join(problem, "data/secret"), { recursive: true });
  cpSync(
    path.join(ROOT, "examples/first-course/two-parts/submissions"),
    path.join(problem, "submissions"),
    { recursive: true },
  );
  writeFileSync(path.join(problem, "data/secret/1.in"), "5\n");
  writeFileSync(path.join(problem, "data/secret/1.ans"), "1 4\n");
  return withServer("memory", ["--problem", problem, "--shrink-time", "0.05"], benchMemory);
}
