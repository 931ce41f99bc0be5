import { expect, onTestFinished } from "vitest";
import { button, cell, faultsOf, hears, PHONE, serve, test, until } from "./site.test-support.js";

const MARKUP = "<img src=x onerror=a()>";

async function host(args) {
  const server = await serve(["host", ...args]);
  onTestFinished(() => server.stop());
  return server;
}

test("a terminal and a page play a whole game of Battleship", async ({ open }) => {
  const terminal = await host(["battleship", "--name", MARKUP]);
  const page = await open(terminal.link, PHONE);
  const lengths = { A: 5, B: 4, C: 3, D: 3, E: 2 };
  const cellsDown = (column, count) => Array.from({ length: count }, (_, at) => column + (at + 1));
  const hostsCells = Object.entries(lengths).flatMap(([column, count]) => cellsDown(column, count));
  for (const column of Object.keys(lengths)) terminal.type(`${column}1v`);
  for (const target of [...cellsDown("I", 10), ...cellsDown("J", 10)]) terminal.type(target);

  await page.getByRole("button", { name: /random/i }).tap();
  for (const [shots, target] of hostsCells.entries()) {
    if (shots === 8) await page.reload();
    await page.locator(".headline", { hasText: "Your turn" }).waitFor();
    await cell(page, target).tap();
    await until(() => expect(terminal.stdout).toContain(`Player 2 plays ${target}`));
    await page.locator(".move-list", { hasText: `You ${target}:` }).waitFor();
  }
  await hears(page, "You win!");
  await until(() => expect(terminal.stdout).toContain("Player 2 wins!"));
  expect(await page.locator(".players").textContent()).toContain(MARKUP);
  expect(await page.locator("main img").count()).toBe(0);
  expect(await faultsOf(page)).toEqual([]);

  await button(page, "Review").tap();
  await page.getByRole("heading", { name: "Battleship: review" }).waitFor();
});

test("a page with the wrong link is told so, and sees no game", async ({ open }) => {
  const terminal = await host(["nim"]);
  const page = await open(terminal.link.replace(/=.*/, `=${"0".repeat(32)}`));
  expect(await page.getByRole("alert").textContent()).toContain("This link is not the one");
  expect(await page.getByRole("grid").count()).toBe(0);
});
