import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { onLinux, processesNamed, quickly, spawner } from "./runner.test-support.js";

onLinux("the whole tree ends at a limit", async () => {
  const name = randomUUID();
  expect((await quickly(spawner(name), { timeLimit: 0.3 })).verdict).toBe("time-limit");
  expect(processesNamed(name)).toEqual([]);
});
