import { describe, expect, onTestFinished } from "vitest";
import { launchChromium, launchFirefox } from "./chromium.test-support.js";
import { freePort, startProxy } from "./proxy.test-support.js";
import {
  button,
  cell,
  clickTwice,
  faultsOf,
  hears,
  pause,
  PHONE,
  serve,
  test,
  testIn,
  until,
} from "./site.test-support.js";

const MARKUP = "<img src=x onerror=a()>";

async function host(args) {
  const server = await serve(["host", ...args]);
  onTestFinished(() => server.stop());
  return server;
}

async function hostBehindProxy(args, options) {
  const proxy = await startProxy(options);
  proxy.target = await freePort();
  const terminal = await host([...args, "--port", `${proxy.target}`, "--public-url", proxy.url]);
  return { proxy, terminal };
}

const movesAt = ({ stdout }) => stdout.match(/(?<=plays )\w+/g) ?? [];

test("a terminal and a page play a whole game of Battleship", async ({ open }) => {
  const terminal = await host(["battleship", "--name", MARKUP]);
  const page = await open(terminal.link, PHONE);
  const lengths = { A: 5, B: 4, C: 3, D: 3, E: 2 };
  const cellsDown = (column, count) => Array.from({ length: count }, (_, at) => column + (at + 1));
  const hostsCells = Object.entries(lengths).flatMap(([column, count]) => cellsDown(column, count));
  for (const column of Object.keys(lengths)) terminal.type(`${column}1v`);
  for (const target of [...cellsDown("I", 10), ...cellsDown("J", 10)]) terminal.type(target);

  await button(page, "Skip").tap();
  await page.getByRole("button", { name: /random/i }).tap();
  await page.locator(".main-board", { hasText: "Enemy fleet" }).waitFor();
  for (const [shots, target] of hostsCells.entries()) {
    if (shots === 8) await page.reload();
    await page.locator(".headline", { hasText: "Your turn" }).waitFor();
    await cell(page, target).tap();
    await until(() => expect(terminal.stdout).toContain(`Player 2 plays ${target}`));
    await page.locator(".move-list", { hasText: `You ${target}:` }).waitFor();
  }
  await hears(page, "You win!");
  await until(() => expect(terminal.stdout).toContain("Player 2 wins!"));
  expect(await page.locator(".stage").textContent()).toContain(MARKUP);
  expect(await page.locator("main img").count()).toBe(0);
  expect(await faultsOf(page)).toEqual([]);

  await pause(page);
  await button(page, "Review").tap();
  await page.getByRole("heading", { name: "Battleship: review" }).waitFor();
  await page.getByRole("link", { name: "Games" }).tap();
  await page.locator(".saved li", { hasText: "Player 2 won" }).waitFor();
});

test("a page with the wrong link is told so, and sees no game", async ({ open }) => {
  const terminal = await host(["nim"]);
  const page = await open(terminal.link.replace(/=.*/, `=${"0".repeat(32)}`));
  expect(await page.getByRole("alert").textContent()).toContain("This link is not the one");
  expect(await page.getByRole("grid").count()).toBe(0);
});

test("a link that is cut says what to do, and a full stop after one does no harm", async ({
  open,
}) => {
  const { link } = await host(["nim"]);
  for (const cut of [link.slice(0, -5), link.replace(/oin=.*/, ""), link.replace(/#.*/, "")]) {
    await (await open(cut)).getByText(/ask (your friend|them) to send it again/i).waitFor();
  }
  await (await open(`${link}.`)).getByRole("grid").waitFor();
});

/** Runs in the page, and notes whether a tap could land on Agree at the moment that it appears. */
function watchForAgree() {
  new MutationObserver(() => {
    const agree = [...document.querySelectorAll("button")].find(
      (each) => each.textContent === "Agree",
    );
    if (agree) window.agreeTookTaps ??= getComputedStyle(agree).pointerEvents !== "none";
  }).observe(document.body, { childList: true, subtree: true });
}

describe.for([
  ["Chromium", testIn(launchChromium)],
  ["Firefox", testIn(launchFirefox)],
])("in %s", ([, test]) => {
  test("on a stalled line a move is seen to be on its way, and is played once", async ({
    open,
  }) => {
    const { proxy, terminal } = await hostBehindProxy(["connect-four", "--seat", "2"]);
    const page = await open(terminal.link);
    await button(page, "Skip").click();
    proxy.stall();
    await cell(page, "4").click();
    await hears(page, "Your move is on its way");
    await page.locator(".ghost-piece").waitFor();
    await pause(page);
    await cell(page, "4").click();
    terminal.type("1");
    proxy.restore();
    await hears(page, /played 1[^]*Your turn/);
    await pause(page);
    await cell(page, "7").click();
    await until(() => expect(movesAt(terminal)).toEqual(["4", "1", "7"]));

    await page.evaluate(watchForAgree);
    terminal.type("undo");
    await button(page, "Agree").click({ trial: true });
    expect(await page.evaluate(() => window.agreeTookTaps)).toBe(false);
    await clickTwice(page, button(page, "Agree"));
    await hears(page, "You played 4.Player 2 is thinking");
    expect(terminal.stdout).not.toMatch("Player 1 asked");
  });

  test("a reload in an outage keeps the name and the promised move", async ({ open }) => {
    const { proxy, terminal } = await hostBehindProxy([
      "connect-four",
      "--seat",
      "2",
      "--clock",
      "5+0",
    ]);
    const page = await open(terminal.link);
    await page.getByLabel("Your name").fill("Bo 👩‍🚀");
    await button(page, "Save").click();
    await page.locator(".player", { hasText: "Bo 👩‍🚀" }).waitFor();
    await until(async () =>
      expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true),
    );
    proxy.cut();
    await hears(page, "The host cannot be reached");
    await cell(page, "4").click();
    await page.reload();
    await hears(page, "Your move will be sent");
    proxy.restore();
    await hears(page, "You played 4");
    await until(() => expect(movesAt(terminal)).toEqual(["4"]));
    await page.locator(".player", { hasText: "Bo 👩‍🚀" }).waitFor();
  });
});

test("a game is played through a proxy that adds TLS", async ({ open }) => {
  const { terminal } = await hostBehindProxy(["nim", "--heaps", "1,1"], { hasTls: true });
  expect(terminal.link).toMatch(/^https:/);
  const page = await open(terminal.link, { ignoreHTTPSErrors: true });
  terminal.type("a1");
  await hears(page, "Your turn");
  await page.getByLabel("Type a move").fill("b1");
  await page.keyboard.press("Enter");
  await hears(page, "You win!");
});
