/** What a browser keeps: over reloads, between tabs, from earlier releases and without a network. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished } from "vitest";
import {
  button,
  cell,
  faultsOf,
  hears,
  launchChromium,
  launchFirefox,
  launchProfile,
  pause,
  savedMoves,
  serveFiles,
  sharedSite,
  startGame,
  test,
  testIn,
  TWO_PEOPLE,
  typeMoves,
} from "./site.test-support.js";

const site = sharedSite();
const rowsOf = (page) => page.locator(".saved li").allTextContents();

async function otherTab(page, url) {
  const tab = await page.context().newPage();
  tab.on("dialog", (dialog) => dialog.accept());
  await tab.goto(url);
  return tab;
}

describe.for([
  ["Chromium", testIn(launchChromium)],
  ["Firefox", testIn(launchFirefox)],
])("in %s", ([, test]) => {
  test("two tabs follow each other, and a deleted game stays deleted", async ({ open }) => {
    const first = await open(site.link);
    await startGame(first, "chess", { ...TWO_PEOPLE, Clock: "5+3" });
    await typeMoves(first, "e4");
    const second = await otherTab(first, first.url());
    await typeMoves(second, "e5");
    await hears(first, "Bob played e5");
    await first.bringToFront();
    await typeMoves(first, "Nf3");
    await hears(second, "Ann played Nf3");
    await first.getByRole("link", { name: "Games" }).click();
    await expect.poll(() => rowsOf(first)).toEqual([expect.stringContaining("move 2")]);

    await pause(first);
    await button(first, "Delete").click();
    await second.getByText("may have been deleted").waitFor();
    await second.goto(site.link);
    await second.getByText("Each game is kept").waitFor();
  });
});

test("the score of a series outlasts a reload", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "tic-tac-toe", TWO_PEOPLE);
  await typeMoves(page, "b2", "resign Ann", "rematch");
  await page.reload();
  await expect.poll(() => page.locator(".score").textContent()).toBe("Games 1 - 0");
});

test("the games and the answers of the first format open", async ({ open }) => {
  const stored = JSON.parse(
    readFileSync(new URL("ports/samples/storage-1.json", import.meta.url), "utf8"),
  );
  const page = await open(site.link);
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  await expect
    .poll(() => rowsOf(page))
    .toEqual([
      expect.stringMatching(/^Battleship You against Easy.*move 2/),
      expect.stringMatching(/^Tic-tac-toe.*Player 1 won/),
      expect.stringMatching(/^Chess Bob against Ann.*move 2/),
    ]);
  await page.getByRole("link", { name: "Continue" }).last().click();
  await typeMoves(page, "Nc6");
  expect(await savedMoves(page)).toEqual(["e4", "e5", "Nf3", "Nc6"]);
  await page.goto(`${site.link}#/new/chess`);
  expect(await page.getByLabel("You play").locator(":checked").textContent()).toBe("Black");
});

test("a file's games are chosen by name, past a broken one, and each is listed once", async ({
  open,
}) => {
  const page = await open(site.link);
  const pgn =
    '[White "Ann"]\n[Black "Bob"]\n\n1. Ke3 *\n\n[White "Cy"]\n[Black "Di"]\n\n1. d4 d5 1-0';
  for (let times = 0; times < 2; times++) {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(pgn) });
    await button(page, "Open").click();
    await page.getByText(/club.pgn: game 1.*Ke3/).waitFor();
    await page.getByLabel("Which of its 2 games?").selectOption("2. Cy - Di, 1-0");
    await button(page, "Open").click();
    await page.getByRole("heading", { name: "Chess: review" }).waitFor();
    await page.goBack();
  }
  await expect.poll(() => rowsOf(page)).toEqual([expect.stringContaining("Cy won")]);
});

test("a browser that is restarted without a network still plays", async () => {
  const own = await serveFiles();
  const profile = mkdtempSync(path.join(tmpdir(), "games-profile-"));
  onTestFinished(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  const before = await launchProfile(profile);
  const first = await before.newPage();
  await first.goto(own.link);
  expect(await faultsOf(first)).toEqual([]);
  await first.locator("html[data-loaded=all]").waitFor();
  await first.waitForFunction("navigator.serviceWorker.controller");
  await startGame(first, "othello");
  await cell(first, "d3").click();
  await hears(first, /played[^]*Your turn/);
  await before.close();
  own.stop();

  const after = await launchProfile(profile);
  onTestFinished(() => after.close());
  const page = await after.newPage();
  await page.goto(`${own.link}index.html`);
  await page.getByRole("link", { name: "Continue" }).click();
  await pause(page);
  await page
    .getByRole("gridcell", { name: /possible/ })
    .first()
    .click();
  await expect.poll(() => savedMoves(page), { timeout: 30_000 }).toHaveLength(4);
});
