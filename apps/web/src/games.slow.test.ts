import { createRandom } from "@games/core";
import { GAME_IDS, loadBuiltInGame, sceneOf, Table } from "@games/table";
import { expect } from "vitest";
import {
  button,
  cell,
  faultsOf,
  hears,
  pause,
  PHONE,
  savedMatch,
  sharedSite,
  startGame,
  test,
  typeMoves,
} from "./site.test-support.js";

const STILL_TIME = { now: () => 0, today: () => "2026-03-14" };
const site = sharedSite();

/** Clicks the cells of a random move, and checks that it is the one that was played. */
async function clickAMove(page, match, random) {
  const { turn, view } = sceneOf(new Table(match, { time: STILL_TIME }).snapshot(1));
  const usual = turn.gestures.find(({ variant }) => variant)?.variant;
  const { move, path, becomes } = random.pick(
    turn.gestures.filter(({ variant }) => variant === undefined || variant === usual),
  );
  // The board offers the first promotion on the square where the move ends.
  for (const [at, { grid, row, column }] of (becomes ? [...path, path.at(-1)] : path).entries()) {
    if (at === path.length) await pause(page);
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
    // After a secret move the computer does not wait, and the seas change places.
    if (match.definition.secrets && match.moveCount < 10) await page.waitForTimeout(1000);
  }
  await hears(page, /wins|You win|draw/);

  await pause(page);
  await button(page, "Review").click();
  await pause(page);
  await button(page, "Forward").click();
  // A hidden move, such as placing a ship, has no score.
  if (!(await loadBuiltInGame(id)).secrets) await page.locator(".move-scores").waitFor();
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

test("a pass has a button, and words can be typed", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "othello", { Opponent: "another person" });
  await typeMoves(page, "d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1", "undo", "redo");
  await button(page, "Pass").click();
  await hears(page, "played pass");
});

test("the list of moves shows an earlier position, and leads back", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "chess", { Opponent: "another person" });
  expect(await button(page, "Undo").isDisabled()).toBe(true);
  await typeMoves(page, "e4", "e5", "Nf3");
  await button(page, "e4").click();
  await page.getByRole("gridcell", { name: "e7, black pawn" }).waitFor();
  await button(page, "Back to the game").click();
  await page.getByRole("gridcell", { name: "f3, white knight" }).waitFor();
});

test("a remembered size is in sight, and five in a line win on it", async ({ open }) => {
  const page = await open(`${site.link}#/new/tic-tac-toe`);
  await page.getByText("More options").click();
  for (const label of ["Rows", "Columns"]) await page.getByLabel(label).fill("15");
  await button(page, "Start").click();
  await page.getByRole("grid").waitFor();
  expect((await savedMatch(page)).record.options.inARow).toBe(5);
  await page.goto(`${site.link}#/new/tic-tac-toe`);
  await page.getByLabel("Rows").waitFor({ state: "visible" });
});

test("the duel says who strikes first and why, and keeps its cards at the end", async ({
  open,
}) => {
  const page = await open(site.link, PHONE);
  await startGame(page, "monsters", { Opponent: "another person" });
  await typeMoves(
    page,
    "berserker",
    "armoured",
    "wisp",
    "dragon",
    "sprite",
    "hydra",
    "imp",
    "ogre",
    "goblin",
  );
  await hears(page, /Player 1 would strike first now: less damage on the cards, \d+ against \d+/);
  await typeMoves(page, "troll");
  await page.getByText(/Player 1 went first: less damage/).waitFor();
  expect(await page.locator(".card").count()).toBe(11);
});

test("on a phone both seas are in sight, all through set-up", async ({ open }) => {
  const page = await open(site.link, PHONE);
  await startGame(page, "battleship");
  const bottoms = () =>
    page
      .getByRole("grid")
      .evaluateAll((seas) => seas.map((sea) => sea.getBoundingClientRect().bottom));
  expect(Math.max(...(await bottoms()))).toBeLessThan(PHONE.viewport.height);
  await button(page, "Random fleet").tap();
  await page.locator(".main-board", { hasText: "Enemy fleet" }).waitFor();
  expect(Math.max(...(await bottoms()))).toBeLessThan(PHONE.viewport.height);
  expect(await page.getByRole("status").textContent()).not.toMatch("places a ship");
});

test("a hand-over hides the fleet, and takes the focus", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "battleship", { Opponent: "another person" });
  await button(page, "Random fleet").click();
  await pause(page);
  await button(page, "Hide the board").click();
  await page.locator("h1:focus", { hasText: "Pass the screen to Player 2" }).waitFor();
  await pause(page);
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
  await typeMoves(page, "resign 2");
  await button(page, "Review").click();
  await pause(page);
  await button(page, "Forward").click();
  await hears(page, "4 was better.");
  await page.locator(".arrow").waitFor();
  // A click on the board leaves the arrow keys to the review.
  await page.locator(".labels text").first().click();
  await page.keyboard.press("ArrowLeft");
  await hears(page, "Mistakes:");
  await page.keyboard.press("ArrowRight");
  await button(page, "Play on from here").click();
  await button(page, "Resign").waitFor();
  expect((await savedMatch(page)).record).toMatchObject({ moves: [], players: ["human", "human"] });
});

test("a lost game gives a rating, a reason with its line, and a puzzle", async ({ open }) => {
  const page = await open(site.link, PHONE);
  await startGame(page, "chess", { Opponent: "medium" });
  await typeMoves(page, "resign");
  await button(page, "Review").waitFor();
  await page.goto(`${site.link}#/`);
  await startGame(page, "tic-tac-toe", { Opponent: "another person" });
  await typeMoves(page, "a1", "b2", "b1", "a3", "c1");
  await button(page, "Review").click();
  await hears(page, "The game turned on 2. a3??");
  await pause(page);
  await button(page, "Next mistake").click();
  await pause(page);
  await button(page, "Why?").click();
  await hears(page, "The line: a3 [c1]");

  await page.getByRole("link", { name: "Practice" }).click();
  await hears(page, "In your game a3 was played here.");
  await pause(page);
  await cell(page, "c1").click();
  await hears(page, "Right!");
  expect(await faultsOf(page)).toEqual([]);
  await page.goto(`${site.link}#/`);
  await page.getByRole("link", { name: /^Play (Easy|Elo)/ }).click();
  await page
    .getByRole("option", { name: /suggested/, selected: true })
    .waitFor({ state: "attached" });
});
