import { expect, test } from "vitest";
import { checkRoom } from "./limits.js";

const marked = (count, size = 1) => new Array(count).fill({ size, mark: {} });

test("a student has 100 attempts, and 200 MiB for them", () => {
  expect(() => checkRoom(marked(99), 1)).not.toThrow();
  expect(() => checkRoom(marked(100), 1)).toThrow("you have used all your 100 attempts");
  expect(() => checkRoom(marked(1, 199 * 2 ** 20), 2 ** 20)).not.toThrow();
  expect(() => checkRoom(marked(1, 200 * 2 ** 20), 1)).toThrow("more than 200 MiB");
});
