/** `games web FILE`, in a real browser. */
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
  await cell(page, "b1b2, red line").waitFor();
  await button(page, "Resign").click();
  await pause(page);
  await page
    .getByRole("button", { name: /resign/i })
    .last()
    .click();
  await pause(page);
  await button(page, "Review").click();
  await page.getByText(/Accuracy: \d+% for you/).waitFor();
  expect(page.url()).toContain("#/review/");
});
