/** `games web FILE`, in a real browser. */
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "../paths.js";
import {
  button,
  cell,
  centreOf,
  hears,
  pause,
  PHONE,
  serve,
  startGame,
  test,
} from "./site.test-support.js";

test("a finger plays Dots and Boxes against the computer, and the game is kept and reviewed", async ({
  open,
}) => {
  const site = await serve(["web", path.join(ROOT, "examples/dots-and-boxes.js")]);
  onTestFinished(() => site.stop());
  const page = await open(site.link, PHONE);
  await startGame(page, "dots-and-boxes");
  const [x, y] = await centreOf(cell(page, "a1b2"));
  // Inside the box, nearer to its right side than to the others.
  await page.touchscreen.tap(x + 12, y);
  await hears(page, /You played b1b2\. Medium played/);

  await page.reload();
  await page.getByRole("gridcell", { name: /^b1b2, red line/ }).waitFor();
  await button(page, "Resign").click();
  await pause(page);
  await button(page, "Yes, resign").click();
  await pause(page);
  await button(page, "Review").click();
  await page.getByText(/Accuracy: \d+% for you/).waitFor();
  expect(page.url()).toContain("#/review/");
});

test("a fault in the game's own code is shown, and not passed over", async ({ open }) => {
  const file = path.join(ROOT, "examples/node_modules/faulty.mjs");
  const notation = `{ ...hex.notation, outcome(game) { if (game.currentState().played[0].move === "a1") throw new Error("no corners"); } }`;
  writeFileSync(
    file,
    `import hex from "../hex.js"; export default { ...hex, notation: ${notation} };`,
  );
  onTestFinished(() => rmSync(file));
  const site = await serve(["web", file]);
  onTestFinished(() => site.stop());
  const page = await open(site.link);
  page.removeAllListeners("pageerror");
  await startGame(page, "hex", { Opponent: "another person" });
  await cell(page, "a1").click();
  await expect.poll(() => page.getByRole("alert").innerText()).toContain("has a fault: no corners");
});
