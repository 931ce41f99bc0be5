import { expect, test } from "vitest";
import { Semaphore } from "./semaphore.js";

test("a job that runs alone has no company, and goes before those that wait to share", async () => {
  const slots = new Semaphore(2);
  const running = new Set();
  const seen = [];
  const job = (name) => async () => {
    running.add(name);
    seen.push([...running].join("+"));
    await new Promise((end) => setTimeout(end, 5));
    running.delete(name);
  };
  await Promise.all([
    ...["a", "b", "c", "d"].map((name) => slots.shared(job(name))),
    slots.exclusive(job("alone")),
  ]);
  expect(seen).toEqual(["a", "a+b", "alone", "c", "c+d"]);
});
