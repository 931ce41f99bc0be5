import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

const example = (name) => fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));
const HEX = example("hex.js");
const ownScripts = (site) =>
  readdirSync(path.join(site, "assets")).filter((name) => name.startsWith("own-game"));

/** A module in a folder of its own, which changes Hex. */
function moduleWith(home, change, head = "") {
  const text = `${head}\nimport hex from ${JSON.stringify(HEX)};\nexport default { ...hex, ${change} };`;
  writeFileSync(path.join(home, "game.mjs"), text);
  return "game.mjs";
}

test("--out writes the game into the site, and a second run replaces only its own files", () => {
  const home = scratch();
  const site = path.join(home, "site");
  const read = (name) => readFileSync(path.join(site, name), "utf8");
  expect(games(["web", HEX, "--out", "site"], "", home).status).toBe(0);
  const [script] = ownScripts(site);
  expect(read("index.html")).toContain(script);
  expect(read("offline.js")).toContain(script);
  expect(read(`assets/${script}`)).not.toContain("node_modules");

  writeFileSync(path.join(site, "assets/notes.txt"), "mine");
  expect(games(["web", example("chomp.js"), "--out", "site"], "", home).status).toBe(0);
  expect(ownScripts(site)).toHaveLength(1);
  expect(ownScripts(site)).not.toContain(script);
  expect(read("assets/notes.txt")).toBe("mine");

  writeFileSync(path.join(site, "index.html"), "changed");
  expect(games("web --out site", "", home).stderr).toContain("index.html is there already");
  expect(read("index.html")).toBe("changed");
});

test("--out does not replace somebody's own page", () => {
  const home = scratch();
  mkdirSync(path.join(home, "site"));
  writeFileSync(path.join(home, "site/index.html"), "mine");
  const { status, stderr } = games("web --out site", "", home);
  expect(status).toBe(2);
  expect(stderr).toContain("index.html is there already");
  expect(readdirSync(path.join(home, "site"))).toEqual(["index.html"]);
});

test("a game's title stays text in the page", () => {
  const home = scratch();
  games(["web", moduleWith(home, `title: '"><b>$&'`), "--out", "site"], "", home);
  const page = readFileSync(path.join(home, "site/index.html"), "utf8");
  const [, written] = /"own-game" content="([^"<]*)" \/>/.exec(page);
  expect(JSON.parse(decodeURIComponent(written)).title).toBe('"><b>$&');
});

test.each([
  ["", "\nconst = 1;", /game\.mjs:2: Expected identifier/],
  ["", 'import "node:fs";', /game\.mjs:1: .*"node:fs", which Node has and a browser does not/],
  ['view: () => ({ status: "", grids: [{ board: "hex" }] })', "", /the view's grids\[0\]/],
])("a game that a browser could not play is refused with the cause: %#", (change, head, cause) => {
  const home = scratch();
  const { status, stderr } = games(
    ["web", moduleWith(home, change, head), "--out", "site"],
    "",
    home,
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(cause);
  expect(existsSync(path.join(home, "site"))).toBe(false);
});

test("a wrong gesture is named before it leaves a board that cannot be clicked", () => {
  const home = scratch();
  const game = moduleWith(
    home,
    'gestures: () => [{ move: "a1", path: [{ grid: 0, row: 0, col: 0 }] }]',
  );
  expect(games(["play", game], "quit\n", home).stderr).toContain(
    "gestures must return a list such as",
  );
});

test("--out does not delete an old script that somebody has changed", () => {
  const home = scratch();
  games(["web", HEX, "--out", "site"], "", home);
  const script = path.join(home, "site/assets", ownScripts(path.join(home, "site"))[0]);
  writeFileSync(script, "changed");
  expect(games("web --out site", "", home).status).toBe(0);
  expect(readFileSync(script, "utf8")).toBe("changed");
});
