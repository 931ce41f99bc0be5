/** Fingers, mice and keys do what was meant, and no more. */
import { describe, expect } from "vitest";
import {
  button,
  cell,
  centreOf,
  clickTwice,
  hears,
  launchChromium,
  launchFirefox,
  pause,
  PHONE,
  savedMatch,
  savedMoves,
  sharedSite,
  startGame,
  test,
  testIn,
  TWO_PEOPLE,
  typeMoves,
} from "./site.test-support.js";

const site = sharedSite();

async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(cell(page, from))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(cell(page, to))), { steps: 4 });
  await page.mouse.up();
}

/** A finger that the browser itself sees, so that it may scroll the page. */
async function swipe(page, [x, y], [toX, toY]) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
    await touch("touchMove", { x: x + share * (toX - x), y: y + share * (toY - y) });
  }
  await touch("touchEnd");
}

/** Runs in the page. What has the focus, if a ring is drawn round it. */
function visibleFocus() {
  const { activeElement, defaultView } = globalThis.document;
  const { outlineStyle } = defaultView.getComputedStyle(activeElement);
  return outlineStyle === "none"
    ? undefined
    : (activeElement.ariaLabel ?? activeElement.textContent);
}

describe.for([
  ["Chromium", testIn(launchChromium)],
  ["Firefox", testIn(launchFirefox)],
])("in %s", ([, test]) => {
  test("a double tap plays one move, and passes no hand-over", async ({ open }) => {
    const page = await open(site.link);
    await startGame(page, "connect-four", TWO_PEOPLE);
    await clickTwice(page, cell(page, "4"));
    expect(await savedMoves(page)).toHaveLength(1);

    await page.getByRole("link", { name: "Games" }).click();
    await startGame(page, "battleship", TWO_PEOPLE);
    for (const name of ["Bob", "Ann"]) {
      await clickTwice(page, button(page, "Random fleet"));
      await clickTwice(page, button(page, "Hide the board"));
      await clickTwice(page, button(page, `I am ${name}: show my board`));
    }
    await hears(page, "Ann, fire a shot");
    expect(await savedMoves(page)).toHaveLength(10);
  });

  test("a piece can be dragged after a hint or a click, and the king onto its rook", async ({
    open,
  }) => {
    const page = await open(site.link);
    await startGame(page, "chess", { ...TWO_PEOPLE, Fen: "4k2r/8/8/8/8/8/q7/R3K3 w Qk - 0 1" });
    await button(page, "Hint").click();
    await hears(page, "Hint: Rxa2");
    await page.locator(".arrow polyline").waitFor({ state: "attached" });
    await drag(page, "a1", "a2");
    await cell(page, "e8").click();
    await drag(page, "e8", "h8");
    expect(await savedMoves(page)).toEqual(["Rxa2", "O-O"]);
  });

  test("each promotion asks on the board", async ({ open }) => {
    const page = await open(site.link);
    await startGame(page, "chess", { ...TWO_PEOPLE, Fen: "8/1P6/8/7k/K7/8/6p1/8 w - - 0 1" });
    for (const [from, to, piece] of [
      ["b7", "b8", "white knight"],
      ["g2", "g1", "black queen"],
    ]) {
      await drag(page, from, to);
      await pause(page);
      await page.getByRole("gridcell", { name: `${piece}, choose this` }).click();
    }
    expect(await savedMoves(page)).toEqual(["b8=N", "g1=Q"]);
  });

  test("between two people, Resign and a draw name their player", async ({ open }) => {
    const page = await open(site.link);
    await startGame(page, "tic-tac-toe", TWO_PEOPLE);
    await typeMoves(page, "b2");
    for (const label of ["Offer a draw", "Bob offers", "Ann declines", "Resign", "Ann resigns"]) {
      await button(page, label).click();
      await pause(page);
    }
    await hears(page, "Bob wins! Ann resigned.");
  });

  test("a game is played by keys alone, and the focus is always seen", async ({ open }) => {
    const page = await open(site.link);
    await page.getByRole("heading", { name: "Your games" }).waitFor();
    const focus = () => page.evaluate(visibleFocus);
    const press = async (key) => {
      await page.keyboard.press(key);
      await expect.poll(focus, { message: `the focus after ${key}` }).toBeDefined();
    };
    const tabTo = async (text) => {
      for (let tabs = 0; tabs < 30 && !(await focus())?.endsWith(text); tabs++) await press("Tab");
      expect(await focus()).toMatch(text);
    };
    await tabTo("Connect Four");
    await press("Enter");
    await page.getByLabel("You play").waitFor();
    await tabTo("RedYellowRandom");
    await press("ArrowDown");
    await tabTo("Start");
    await press("Enter");
    await hears(page, "Your turn");
    expect(await focus()).toBe("The board");
    await page.locator(".cell.cursor").waitFor();
    await pause(page);
    for (const key of ["ArrowLeft", "Enter"]) await press(key);
    await hears(page, /You played 3[^]*Your turn/);
    await tabTo("Resign");
    await press("Enter");
    await tabTo("Yes, resign");
    await press("Enter");
    expect(await focus()).toMatch("You resigned");
    await tabTo("Review");
    await press("Enter");
    await page.getByRole("heading", { name: "review" }).waitFor();
  });
});

test("a swipe scrolls and fires no shot, and a tap fires one", async ({ open }) => {
  const page = await open(site.link, PHONE);
  await startGame(page, "battleship");
  await button(page, "Random fleet").tap();
  await page.locator(".main-board", { hasText: "Enemy fleet" }).waitFor();
  await swipe(page, await centreOf(cell(page, "E9")), await centreOf(cell(page, "E3")));
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(50);
  await page.waitForTimeout(1000);
  await swipe(page, await centreOf(cell(page, "B8")), await centreOf(cell(page, "H8")));
  await pause(page);
  expect((await savedMatch(page)).moveCount).toBe(10);
  await cell(page, "E9").tap();
  await hears(page, "You played E9");
});

test("a finger drags a piece, and the page stays where it is", async ({ open }) => {
  const page = await open(site.link, PHONE);
  await startGame(page, "chess", TWO_PEOPLE);
  await swipe(page, await centreOf(cell(page, "e2")), await centreOf(cell(page, "e4")));
  await hears(page, "Ann played e4");
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("a press that began before the computer's move plays nothing after it", async ({ open }) => {
  const page = await open(site.link);
  await startGame(page, "connect-four", { Opponent: "easy" });
  await page.mouse.move(...(await centreOf(cell(page, "1"))));
  // The press comes with the move, so that the computer cannot be quicker.
  await page.getByLabel("Type a move").fill("7");
  await Promise.all([page.keyboard.press("Enter"), page.mouse.down()]);
  await hears(page, /Easy played[^]*Your turn/);
  await page.mouse.up();
  await hears(page, "nothing was played");
  expect(await savedMoves(page)).toHaveLength(2);
});
