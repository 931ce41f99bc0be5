import { createRandom, Match, parseRecord } from "@games/core";
import { GAME_IDS, loadBuiltInGame, sceneOf, Table } from "@games/table";
import { afterAll, beforeAll, expect } from "vitest";
import {
  button,
  cell,
  faultsOf,
  hears,
  PHONE,
  serve,
  startGame,
  test,
} from "./site.test-support.js";

const STILL_TIME = { now: () => 0, today: () => "2026-03-14" };
let site;
beforeAll(async () => (site = await serve(["web"])));
afterAll(() => site?.stop());

async function savedMatch(page) {
  const saved = await page.evaluate(
    `localStorage.getItem("games saved " + location.hash.split("/")[2])`,
  );
  const record = parseRecord(JSON.parse(saved).file);
  return Match.resume(await loadBuiltInGame(record.game), record);
}

/** Clicks the cells of a random move, and checks that it is the one that was played. */
async function clickAMove(page, match, random) {
  const { turn, view } = sceneOf(new Table(match, { time: STILL_TIME }).snapshot(1));
  const usual = turn.gestures.find(({ variant }) => variant)?.variant;
  const { move, path } = random.pick(
    turn.gestures.filter(({ variant }) => variant === undefined || variant === usual),
  );
  for (const { grid, row, column } of path) {
    const target = view.cards
      ? page.locator(".card-row").nth(row).locator(".card").nth(column)
      : page.locator(`#cell-${grid}-${row}-${column}`);
    await target.click();
  }
  const ply = match.record.moves.length;
  expect((await savedMatch(page)).record.moves[ply]).toBe(move);
}

test.concurrent.for(GAME_IDS)("%s is played to its end by clicks", async (id, { open }) => {
  const page = await open(site.link, PHONE);
  const random = createRandom(id);
  await startGame(page, id, { Opponent: "hard" });
  expect(await faultsOf(page)).toEqual([]);
  while (true) {
    await page.locator(".headline.result, .headline:text-matches('^Your turn')").waitFor();
    const match = await savedMatch(page);
    if (match.outcome) break;
    await clickAMove(page, match, random);
  }
  await hears(page, /wins|You win|draw/);

  await button(page, "Review").click();
  await button(page, "Forward").click();
  // A hidden move, such as placing a ship, has no worth.
  if (!(await loadBuiltInGame(id)).secrets) await page.locator(".worths").waitFor();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await faultsOf(page)).toEqual([]);
});

test("a game and its clock survive a reload", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "connect-four", { Opponent: "another person", Clock: "5+3" });
  await cell(page, "4").click();
  await cell(page, "3").click();
  await page.reload();
  await hears(page, "3");
  await cell(page, "4").click();
  expect((await savedMatch(page)).record).toMatchObject({
    moves: [expect.anything(), expect.anything(), expect.anything()],
    clock: { initialMs: 300_000, leftMs: { length: 3 } },
  });
  expect(await page.getByRole("gridcell", { name: /disc/ }).count()).toBe(3);
});

test("a piece is dragged, or moved with keys, and each move is heard", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "chess", { Opponent: "another person" });
  await cell(page, "e2").dragTo(cell(page, "e4"));
  await hears(page, "e4");
  await button(page, "Undo").click();
  await cell(page, "e2").hover();
  await page.getByRole("grid").focus();
  for (const key of ["ArrowLeft", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await hears(page, "d3");
  expect((await savedMatch(page)).record.moves).toEqual(["d3"]);
});

test("R chooses a promotion, a pass has a button, and words can be typed", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "chess", {
    Opponent: "another person",
    Fen: "7k/1P6/8/8/8/8/P7/K7 w - - 0 1",
  });
  await cell(page, "b7").click();
  await page.keyboard.press("R");
  await button(page, "Knight (change)").waitFor();
  await cell(page, "b8").click();
  await hears(page, "b8=N");

  await page.getByRole("link", { name: "Games" }).click();
  await startGame(page, "othello", { Opponent: "another person" });
  for (const text of ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1", "undo", "redo"]) {
    await page.getByLabel("Type a move").fill(text);
    await page.keyboard.press("Enter");
  }
  await button(page, "Pass").click();
  await hears(page, "played pass");
});

test("a hand-over hides the fleet, and takes the focus", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "battleship", { Opponent: "another person" });
  await button(page, "Random fleet").click();
  await button(page, "Hide the board").click();
  await page.locator("h1:focus", { hasText: "Pass the screen to Player 2" }).waitFor();
  await page.getByRole("button", { name: /show my board/ }).click();
  await page.locator(".live-grid:focus").waitFor();
  expect(await page.getByRole("gridcell", { name: /ship/ }).count()).toBe(0);
});

test("a hint and a review name the better move", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "connect-four", { Opponent: "another person" });
  await button(page, "Hint").click();
  await hears(page, "Hint: 4");
  await cell(page, "1").click();
  await button(page, "Resign").click();
  await button(page, "Review").click();
  await button(page, "Forward").click();
  await hears(page, "That threw away the win; 4 was better.");
});

test("the site goes on without its server, also after a reload", async ({ open }) => {
  const own = await serve(["web"]);
  const page = await open(own.link);
  expect(await faultsOf(page)).toEqual([]);
  await page.locator("html[data-loaded=all]").waitFor();
  await page.evaluate("navigator.serviceWorker.ready");
  await own.stop();
  await page.reload();
  await startGame(page, "othello");
  await cell(page, "d3").click();
  await hears(page, /played[^]*Your turn/);
  expect((await savedMatch(page)).record.moves).toHaveLength(2);
});
