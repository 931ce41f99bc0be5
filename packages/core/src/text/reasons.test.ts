import { expect, test } from "vitest";
import { reasonOf } from "./reasons.js";

test.each([
  ["ENOENT", "open", "no such file"],
  ["ENOENT", "spawn javac", "it is not installed, or not on PATH"],
  ["ENOENT", "spawnSync javac", "it is not installed, or not on PATH"],
  ["EACCES", "spawn ./bot.py", "permission denied"],
  ["EMFILE", "open", "the system's own words"],
])("%s from %s is put as: %s", (code, syscall, reason) => {
  const error = Object.assign(new Error("the system's own words"), { code, syscall });
  expect(reasonOf(error)).toBe(reason);
});
