import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { openTerminal } from "../terminal.test-support.js";

const example = (name) => fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));
const play = (name, env) => openTerminal(["play", example(name), "--p2", "human"], { env });

test.each([
  ["painted", { TERM: "xterm-256color" }],
  ["lettered", { NO_COLOR: "1" }],
])("a click on a %s hexagon plays it", async (_look, env) => {
  const terminal = play("hex.js", env);
  await terminal.sees("join top and bottom");
  const [x, y] = terminal.find("a   b   c");
  // The fifth row is two whole cells further right than the first, and each row takes two lines.
  terminal.click(x + 4 * 4, y + 2 * 5);
  await terminal.sees("Player 1 played c5");
});

test("a click beside an edge draws its line", async () => {
  const terminal = play("dots-and-boxes.js", { NO_COLOR: "1", LC_ALL: "C" });
  await terminal.sees("red has 0");
  const [x, y] = terminal.find("1  +");
  terminal.click(x + 7, y + 1);
  await terminal.sees("1. a1b1");
  expect(terminal.screen()).toMatch(/1 {2}\+==.*==\+/);
});
