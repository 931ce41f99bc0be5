import { expect, test } from "vitest";
import { MarkingQueue } from "./queue.js";

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Each job runs until the test ends it. `a1` is the first job of the sender `a`. */
function queueOf(width) {
  const queue = new MarkingQueue(width, width);
  const [started, running, keys] = [[], new Map(), new Map()];
  function add(name, canWait = false) {
    const run = ({ signal, onLongRun }) =>
      new Promise((resolve, reject) => {
        started.push(name);
        running.set(name, { resolve, onLongRun });
        signal.addEventListener("abort", reject);
      });
    keys.set(name, {});
    queue.add(keys.get(name), { sender: name[0], student: name[0], canWait, run });
  }
  const tell = (what) => (name) => (running.get(name)[what](), settle());
  const placeOf = (name) => queue.stateOf(keys.get(name)).place;
  return { add, started, placeOf, end: tell("resolve"), hang: tell("onLongRun") };
}

test("students take turns, and a regrade waits for them all", async () => {
  const { add, started, placeOf, end } = queueOf(1);
  for (const name of ["a1", "a2", "a3"]) add(name);
  add("r1", true);
  for (const name of ["b1", "b2"]) add(name);
  expect(["b1", "a2", "b2", "a3", "r1"].map(placeOf)).toEqual([1, 2, 3, 4, 5]);
  for (let left = 5; left > 0; left--) await end(started.at(-1));
  expect(started).toEqual(["a1", "b1", "a2", "b2", "a3", "r1"]);
});

test("work that hangs gives way, is marked later, and never takes the last place", async () => {
  const { add, started, end, hang } = queueOf(2);
  for (const name of ["a1", "b1", "c1"]) add(name);
  await hang("a1");
  expect(started).toEqual(["a1", "b1", "c1"]);
  await hang("b1");
  await end("c1");
  expect(started).toEqual(["a1", "b1", "c1"]);
  add("d1");
  await end("b1");
  expect(started.slice(3)).toEqual(["d1", "a1"]);
});
