import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import axe from "axe-core";
import { test as plainTest, expect, vi } from "vitest";
import { GAMES } from "../paths.js";
import { launchChromium } from "./chromium.test-support.js";

const WAIT_MS = 60_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export const until = (check) => vi.waitFor(check, { timeout: WAIT_MS, interval: 20 });

/** Starts `games web` or `games host`, and waits for its link. */
export async function serve(args, program = GAMES) {
  const home = mkdtempSync(path.join(tmpdir(), "games-site-"));
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(process.execPath, [program, ...args, ...port], {
    env: { ...process.env, GAMES_HOME: home },
  });
  const exit = once(child, "close");
  const server = {
    stdout: "",
    stderr: "",
    link: "",
    type: (line) => child.stdin.write(`${line}\n`),
    async stop() {
      child.kill();
      await exit;
      rmSync(home, { recursive: true, force: true });
    },
  };
  child.stdout.on("data", (data) => (server.stdout += data));
  child.stderr.on("data", (data) => (server.stderr += data));
  server.link = await until(() => /(http\S+)\s/.exec(server.stderr)[1]);
  return server;
}

/** Runs in the page, so that its seeds are the same in every run. */
function fixSeeds() {
  crypto.getRandomValues = (array) => {
    sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
    return array.fill(Number(sessionStorage.draws));
  };
}

/** `open(url, options)` gives a page with storage of its own. An error in it fails the test. */
export const testIn = (launch) =>
  plainTest.extend({
    browser: [
      // eslint-disable-next-line no-empty-pattern -- vitest reads what a fixture needs from this
      async ({}, use) => {
        const browser = await launch();
        await use(browser);
        await browser.close();
      },
      { scope: "file" },
    ],
    async open({ browser }, use) {
      const contexts = [];
      const errors = [];
      await use(async (url, options = {}) => {
        const context = await browser.newContext({ reducedMotion: "reduce", ...options });
        contexts.push(context);
        context.setDefaultTimeout(WAIT_MS);
        await context.addInitScript(fixSeeds);
        const page = await context.newPage();
        page.on("pageerror", (error) => {
          // Firefox reports a socket that cannot connect as an error of the page.
          if (!error.message.includes("establish a connection")) errors.push(error);
        });
        page.on("dialog", (dialog) => dialog.accept());
        await page.goto(url);
        return page;
      });
      await Promise.all(contexts.map((context) => context.close()));
      expect(errors).toEqual([]);
    },
  });

export const test = testIn(launchChromium);

/** Longer than a double tap, whose second half is dropped on a new screen. */
export const pause = (page) => page.waitForTimeout(450);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) =>
  page.getByRole("gridcell", { name: new RegExp(`^${name},`) }).last();

/** Waits until the line that a screen reader hears has this text. */
export const hears = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

/** Fills in the form of a new game, by its labels, and starts it. */
export async function startGame(page, id, answers = {}) {
  await page.locator(`a[href="#/new/${id}"]`).click();
  await pause(page);
  for (const [label, answer] of Object.entries(answers)) {
    const field = page.getByLabel(label, { exact: true });
    const isList = await field.evaluate(({ tagName }) => tagName === "SELECT");
    await (isList ? field.selectOption(answer) : field.fill(answer));
  }
  await button(page, "Start").click();
  await page.locator(".status").waitFor();
  await pause(page);
}

export async function typeMoves(page, ...lines) {
  for (const line of lines) {
    await page.getByLabel("Type a move").fill(line);
    await page.keyboard.press("Enter");
  }
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two clicks at one place, the second on whatever the first has brought up. */
export async function clickTwice(page, locator) {
  const place = await centreOf(locator);
  await page.mouse.click(...place, { clickCount: 2, delay: 20 });
  await pause(page);
}

/** The file that a button saves. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

/** What axe finds serious, and whether the page is wider than its window. */
export async function faultsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  const overflows = await page.evaluate("document.documentElement.scrollWidth > innerWidth");
  return overflows ? [...faults, "the page scrolls sideways"] : faults;
}
