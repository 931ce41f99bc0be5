import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { JUDGE } from "../paths.js";
import { launchChromium } from "./chromium.test-support.js";

const folder = mkdtempSync(path.join(tmpdir(), "class-page-"));
const FILES = {
  "class/Ann Half.js": "console.log(1)",
  "class/Bo Whole-Has-A-Very-Long-Family-Name.js": "process.stdin.pipe(process.stdout)",
  "class/Cy None.js": "console.log('<b>' + 'x'.repeat(300))",
  "tests/1.in": "1\n",
  "tests/1.out": "1\n",
  "tests/2.in": "2\n",
  "tests/2.out": "2\n",
};
let browser, page;

beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  execFileSync(
    process.execPath,
    [JUDGE, "grade", "class", "--tests", "tests", "--html", "class.html"],
    { cwd: folder, env: { ...process.env, GAMES_HOME: folder } },
  );
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 360, height: 800 } });
  await page.goto(pathToFileURL(path.join(folder, "class.html")).href);
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("a heading sorts the scores as numbers, up and then down", async () => {
  const scores = page.locator("#scores td:nth-child(2)");
  const heading = page.getByRole("button", { name: "Score" });
  await heading.click();
  expect(await scores.allTextContents()).toEqual(["0", "50", "100"]);
  await heading.click();
  expect(await scores.allTextContents()).toEqual(["100", "50", "0"]);
});

test("a name opens its report, and the page still fits a phone", async () => {
  await page.locator("#scores").getByRole("link", { name: "Cy None" }).click();
  expect(await page.locator("details[open]").textContent()).toContain("<b>xxx");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});
