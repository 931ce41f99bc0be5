import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { GAMES, JUDGE, ROOT } from "../paths.js";
import {
  button,
  cell,
  download,
  faultsOf,
  hears,
  PHONE,
  serve,
  startGame,
  test,
} from "./site.test-support.js";

const home = mkdtempSync(path.join(tmpdir(), "games-files-"));
const DUEL = readFileSync(path.join(ROOT, "examples/scripts/duel.in.txt"), "utf8");
let site;
beforeAll(async () => (site = await serve(["web"])));
afterAll(async () => {
  await site?.stop();
  rmSync(home, { recursive: true });
});

function run(program, args, input) {
  const env = { ...process.env, GAMES_HOME: home };
  return spawnSync(process.execPath, [program, ...args], { input, env, encoding: "utf8" }).stdout;
}

const give = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a game's file goes from the terminal to the page, and back", async ({ open }) => {
  const file = path.join(home, "game.json");
  run(GAMES, ["play", "tic-tac-toe", "--p2", "human", "--save", file], "a1\nb1\nquit\n");
  const page = await open(site.link);
  await give(page, "game.json", readFileSync(file));
  await cell(page, "a2").click();
  await cell(page, "b2").click();
  copyFileSync(await download(page, "Save as a file"), file);
  expect(run(GAMES, ["resume", file], "a3\n")).toMatch(/Player 1 wins!\n$/);
});

test("a PGN opens as a review, and a bad move is named", async ({ open }) => {
  const page = await open(site.link);
  await give(page, "bad.pgn", Buffer.from("1. e4 e5 2. Ke3 *"));
  await page
    .getByRole("alert")
    .filter({ hasText: /bad\.pgn: .*Ke3/ })
    .waitFor();
  await give(page, "mate.pgn", Buffer.from("\ufeff1. f3 e5\r\n2. g4 Qh4# 0-1\r\n", "utf16le"));
  const exported = readFileSync(await download(page, "Export PGN"), "utf8");
  expect(exported).toContain("1. f3 e5 2. g4 Qh4# 0-1");
});

test.for([
  ["an example", Buffer.from(DUEL)],
  ["Windows line ends in UTF-16", Buffer.from(`\ufeff${DUEL.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["markup and a bad line", Buffer.from("AddPlayer Beginner <b>ann</b>\nDance\nReport")],
])("the judge's page prints what the judge does for %s", async ([, script], { open }) => {
  const page = await open(`${site.link}#/judge`, PHONE);
  await give(page, "test.in.txt", script);
  const expected = run(JUDGE, [], script);
  await expect.poll(() => page.textContent("#output")).toBe(expected);
  expect(expected).toContain("Username:");
  expect(await faultsOf(page)).toEqual([]);
});

test("the judge's page explains a fight, and plays the lab", async ({ open }) => {
  const page = await open(`${site.link}#/judge`);
  expect(await page.locator("details").textContent()).toMatch(/Line 5: Fight ann bob[^]*ann/);
  const script = "1\n00x\n10o\n01x\n11o\n02x\n";
  await page.getByLabel("Exercise").selectOption("Board-game lab");
  await page.getByLabel("Script").fill(script);
  expect(await page.textContent("#output")).toBe(run(JUDGE, ["--problem", "board-games"], script));
  await page.getByLabel("Script").fill("1\n00x\n");
  await hears(page, "ended");
});

test("the judge's page replays ship-list, copies the output, and keeps the script", async ({
  open,
}) => {
  const page = await open(`${site.link}#/judge`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const script = "add Sloop 2 0 0 across\nprint\n";
  await page.getByLabel("Exercise").selectOption("ShipList homework");
  await page.getByLabel("Script").fill(script);
  await page.getByRole("link", { name: "Games" }).click();
  await page.goBack();
  await button(page, "Copy").click();
  await page.getByText("Copied.").waitFor();
  const expected = run(JUDGE, ["--problem", "ship-list"], script);
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(expected);
});

test("the judge's page says why it cannot read a file", async ({ open }) => {
  const page = await open(`${site.link}#/judge`);
  await give(page, "tests.zip", Buffer.from("PK\x03\x04\0\0\xff", "latin1"));
  const remarks = () => page.textContent(".remarks");
  await expect.poll(remarks, { timeout: 10_000 }).toMatch(/a zip/);
  await give(page, "old.txt", Buffer.from("AddPlayer Beginner \xd2\xe0\xeb\xfc", "latin1"));
  await expect.poll(remarks).toMatch(/^line 1: .* choose the file's encoding/);
  expect(await page.getByLabel("Script").inputValue()).toBe("");
  await page.getByLabel("encoding").selectOption("windows-1251");
  expect(await page.getByLabel("Script").inputValue()).toBe("AddPlayer Beginner Таль");
  await give(page, "new.txt", Buffer.from("AddPlayer Beginner Réti"));
  await expect.poll(() => page.textContent("#output")).toMatch(/username: Réti\n$/);
  expect(await page.getByLabel("encoding").inputValue()).toBe("");
});

test("a game file in a code page opens after a note", async ({ open }) => {
  const page = await open(site.link);
  await give(page, "old.pgn", Buffer.from('[White "R\xe9ti"]\n1. e4 *', "latin1"));
  await page.getByText(/old.pgn: .* read as Windows-1252/).waitFor();
  await button(page, "Open").click();
  await page.getByText("Réti").first().waitFor();
});

test("the first page lists the game that was played last first", async ({ open }) => {
  const page = await open(site.link);
  for (const id of ["tic-tac-toe", "nim"]) {
    await startGame(page, id, { Opponent: "another person" });
    await page.getByLabel("Type a move").fill("a1");
    await button(page, "Play").click();
    await hears(page, "played a1");
    await page.getByRole("link", { name: "Games", exact: true }).click();
  }
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  const titles = await page.locator(".saved li strong").allTextContents();
  expect(titles).toEqual(["Nim", "Tic-tac-toe"]);
});
