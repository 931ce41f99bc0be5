import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../paths.js";
import { launchChromium } from "./chromium.test-support.js";
import { cell, faultsOf, hears, serve, startGame, until } from "./site.test-support.js";

const SLOW = 900_000;
const GAME_LIBRARIES = ["core", "grid", "battleship", "monsters", "table"];
const LIBRARIES = [...GAME_LIBRARIES, "grader"];
const work = mkdtempSync(path.join(tmpdir(), "games игри "));
const { version, packageManager } = JSON.parse(
  readFileSync(path.join(ROOT, "package.json"), "utf8"),
);
const tarball = (name) => path.join(work, "tarballs", `games-${name}-${version}.tgz`);

// As a user's shell has it, without what this run's package manager added.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|turbo_|init_cwd|node_path)/i.test(name),
    ),
  ),
  GAMES_HOME: path.join(work, "data"),
};

function run(cwd, program, args, input = "") {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: "utf8",
  });
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function emptyProject(name) {
  const folder = path.join(work, name);
  mkdirSync(folder);
  writeFileSync(path.join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

function project(name, ...installed) {
  const folder = emptyProject(name);
  run(folder, "npm", ["install", ...installed]);
  return folder;
}

const pnpmAdd = (folder, ...args) => run(folder, "npx", ["--yes", packageManager, "add", ...args]);

function expectCommandsToWork(folder) {
  const bin = (name) => path.join(folder, "node_modules/.bin", name);
  const example = (name) => path.join(ROOT, "examples", name);
  expect(run(folder, bin("games-judge"), [example("scripts/duel.in.txt")])).toBe(
    readFileSync(example("scripts/duel.out.txt"), "utf8"),
  );
  expect(
    run(folder, bin("games-judge"), [
      "check",
      example("monsters-javascript"),
      "--tests",
      example("scripts"),
    ]),
  ).toMatch(/^accepted/);
  // The sandbox has come with the install: this prints its answer only if it cannot read it.
  const answer = JSON.stringify(example("scripts/duel.out.txt"));
  const text = JSON.stringify(readFileSync(example("scripts/duel.out.txt"), "utf8"));
  const solution = `try { require("fs").readFileSync(${answer}) } catch { console.log(${text}) }`;
  writeFileSync(path.join(folder, "peek.cjs"), solution);
  const peek = ["check", "peek.cjs", "--tests", example("scripts")];
  expect(run(folder, bin("games-judge"), peek)).toMatch(/^accepted[^]*the sandbox did not let/);
  expect(run(folder, bin("games"), ["solve", "connect-four"], "4455\n")).toBe("4455 18\n");
  expect(run(folder, bin("games"), ["play", "connect-four"], "hint\nquit\n")).toContain(
    "4 wins (proven)",
  );
}

async function expectSiteToBeServed(folder) {
  const site = await serve(["web"], path.join(folder, "node_modules/.bin/games"));
  onTestFinished(() => site.stop());
  const page = await (await fetch(site.link)).text();
  const script = await fetch(new URL(/src="(assets\/main.+?)"/.exec(page)[1], site.link));
  expect(await script.text()).toContain("Classic games");
}

async function expectClassToBeServed(folder) {
  const judge = path.join(folder, "node_modules/.bin/games-judge");
  const server = spawn(judge, ["serve", "--port", "0"], { cwd: folder, env });
  onTestFinished(() => void server.kill());
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream.on("data", (data) => (printed += data));
  }
  const link = await until(() => /(http\S+)\s/.exec(printed)[1]);
  const solution = path.join(ROOT, "examples/monsters-javascript");
  expect(run(folder, judge, ["submit", link, solution])).toMatch(/^accepted/);
}

/** The site is published under a path, as it is on most free hosts. */
async function expectOwnGameToBePlayed(folder) {
  copyFileSync(path.join(ROOT, "examples/hex.js"), path.join(folder, "hex.js"));
  run(folder, "node_modules/.bin/games", ["web", "./hex.js", "--out", "public/my-games"]);
  const server = createServer(sirv(path.join(folder, "public")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    server.close();
  });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/my-games/`);
  await startGame(page, "hex");
  await cell(page, "c5").click();
  await hears(page, /You played c5\. Medium played/);
  expect(await page.getByRole("gridcell", { name: /blue disc/ }).count()).toBe(1);
  expect(await faultsOf(page)).toEqual([]);
}

beforeAll(
  () => run(work, "npm", ["--prefix", ROOT, "run", "release:pack", "--", "tarballs"]),
  SLOW,
);
afterAll(() => rmSync(work, { recursive: true, force: true }), SLOW);

describe.each(LIBRARIES)("@games/%s", (name) => {
  test("runs its README's example, with types, on its declared dependencies alone", () => {
    const needed = { core: ["core", "grid"], table: GAME_LIBRARIES }[name] ?? ["core", name];
    const folder = project(name, ...needed.map(tarball));
    const readme = readFileSync(
      path.join(folder, "node_modules/@games", name, "README.md"),
      "utf8",
    );
    const [, example] = /```ts\n([^]*?)```/.exec(readme);
    writeFileSync(path.join(folder, "example.ts"), example);
    const nodeTypes = [
      "--types",
      "node",
      "--typeRoots",
      path.join(ROOT, "tools/node_modules/@types"),
    ];
    run(folder, path.join(ROOT, "node_modules/.bin/tsc"), [
      "--strict",
      "--module",
      "nodenext",
      ...(name === "grader" ? nodeTypes : []),
      "example.ts",
    ]);
    const promised = [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(
      ([, line]) => line,
    );
    const printed = run(folder, process.execPath, ["example.js"]);
    expect(printed).not.toBe("");
    expect(printed).toContain(promised.join("\n"));
  });

  test("has the right types", () => {
    expect(
      run(ROOT, "tools/node_modules/.bin/attw", [tarball(name), "--profile", "esm-only"]),
    ).toContain(`@games/${name}`);
  });
});

test.each([...LIBRARIES, "cli", "judge"])("publint passes %s", (name) => {
  expect(
    run(ROOT, "tools/node_modules/.bin/publint", ["run", tarball(name), "--strict"]),
  ).toContain("All good");
});

test("the apps' tarballs give both commands, which play a game from outside", async () => {
  const folder = project("apps", ...["cli", "judge", "core"].map(tarball));
  expectCommandsToWork(folder);
  await expectSiteToBeServed(folder);
  await expectClassToBeServed(folder);
  await expectOwnGameToBePlayed(folder);
  copyFileSync(path.join(ROOT, "examples/chomp.js"), path.join(folder, "chomp.js"));
  expect(run(folder, "node_modules/.bin/games", ["play", "./chomp.js"], "b2\na1\n")).toMatch(
    /\(medium\) plays[^]*Player \d wins!\n$/,
  );
});

test("pnpm takes the libraries from their tarballs alone", () => {
  const folder = emptyProject("pnpm");
  pnpmAdd(folder, ...LIBRARIES.map(tarball));
  const code = 'console.log((await (await import("@games/table")).loadBuiltInGame("nim")).title)';
  expect(run(folder, process.execPath, ["--input-type=module"], code)).toBe("Nim\n");
});

test("pnpm builds an install from git, once it is allowed to", { timeout: SLOW }, () => {
  const folder = emptyProject("pnpm-git");
  const source = `git+${pathToFileURL(ROOT).href}#${run(ROOT, "git", ["rev-parse", "HEAD"]).trim()}`;
  pnpmAdd(folder, `--allow-build=games@${source}`, source);
  expectCommandsToWork(folder);
});

test("an install from git gives both commands", { timeout: SLOW }, async () => {
  const folder = project("git", `git+${pathToFileURL(ROOT).href}`, tarball("core"));
  expectCommandsToWork(folder);
  await expectSiteToBeServed(folder);
  await expectClassToBeServed(folder);
  await expectOwnGameToBePlayed(folder);
});
