const ECHO = "process.stdin.pipe(process.stdout)";

test("a problem needs only an id and tests, and two graders keep to their own options", async () => {
  const problem = { id: "echo", tests: () => [{ name: "one", input: "a", expected: "A" }] };
  const [strict, lenient] = [
    await graderOf({ problem }),
    await graderOf({ problem, checker: "case-insensitive" }),
  ];
  const source = fileOf("main.js", ECHO);
  expect(await Promise.all([strict.mark(source), lenient.mark(source)])).toMatchObject([
    { score: 0 },
    { score: 100 },
  ]);
  await strict.close();
  await expect(strict.mark(source)).rejects.toThrow("the grader is closed");
  expect((await lenient.mark(source)).score).toBe(100);
});

test("marking tells its progress, and installs no handler", async () => {
  const handlers = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const before = handlers();
  const grader = await graderOf({ tests: echoTests("a", "b") });
  const told = [];
  const onProgress = ({ stage, done, total }) => told.push(`${stage} ${done}/${total}`);
  await grader.mark(fileOf("main.js", ECHO), { onProgress });
  expect(told).toEqual(["building 0/0", "testing 1/2", "testing 2/2"]);
  expect(handlers()).toEqual(before);
});

onLinux("a signal stops one submission and its programs, and not the one beside it", async () => {
  const [name, stop] = [randomUUID(), new AbortController()];
  const grader = await graderOf({ tests: echoTests("a"), jobs: 1 });
  const stopped = grader.mark(fileOf("main.cjs", spawner(name)), { signal: stop.signal });
  await vi.waitUntil(() => processesNamed(name).length === 2, 60_000);
  const other = grader.mark(fileOf("main.js", ECHO));
  stop.abort(new Error("enough"));
  await expect(stopped).rejects.toThrow("enough");
  expect((await other).score).toBe(100);
  expect(processesNamed(name)).toEqual([]);
});

onLinux("closing stops all work, and leaves nothing in the temporary folder", async () => {
  const [name, temporary] = [randomUUID(), scratch()];
  const source = fileOf("main.cjs", spawner(name));
  const grader = await graderOf({ tests: echoTests("a", "b") });
  vi.stubEnv("TMPDIR", temporary);
  const ending = grader.mark(source).catch(({ message }) => message);
  await vi.waitUntil(() => processesNamed(name).length > 0, 60_000);
  await grader.close();
  expect(await ending).toBe("the grader is closed");
  expect(readdirSync(temporary)).toEqual([]);
  await expect.poll(() => processesNamed(name)).toEqual([]);
});

test.each([{ jobs: 0 }, { timeLimit: NaN }, { memoryLimit: 1.5 }, { checker: "loose" }])(
  "%j is refused by name",
  async (options) => {
    await expect(graderOf(options)).rejects.toThrow(`${Object.keys(options)[0]} must be`);
  },
);
import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { echoTests, fileOf, graderOf, scratch } from "../grader.test-support.js";
import { onLinux, processesNamed, spawner } from "../running/runner.test-support.js";
