/** What people wrote and saved with a release: its docs' programs, its commands and its games. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { checkConformance } from "@games/core/testing";
import { describe, expect, test } from "vitest";
import { bundle } from "../bundle-size.js";
import { GAMES, JUDGE } from "../paths.js";
import { RELEASES, scratchProject, typeErrorsIn } from "./release.test-support.js";

const write = scratchProject();
const home = path.dirname(write("home/empty", ""));

function node(args, input = "") {
  const env = { ...process.env, GAMES_HOME: home };
  return execFileSync(process.execPath, args, { input, env, encoding: "utf8" });
}

describe.for(RELEASES)("from $commit", ({ commit, isMissing, filesLike, read }) => {
  const examples = filesLike(/(README|docs\/.*)\.md$/).flatMap((page) =>
    [...read(page).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], at) => [page, at + 1, code]),
  );
  const writeChomp = () => write(`${commit}/examples/chomp.js`, read("examples/chomp.js"));

  test.skipIf(isMissing)("the docs' programs compile", () => {
    const files = examples.map(([, , code], at) => write(`${commit}/example-${at}.mts`, code));
    expect(files).not.toEqual([]);
    expect(typeErrorsIn([writeChomp(), ...files])).toEqual([]);
  });

  test.each(examples)("the program in %s, number %d, prints what it did", (_page, _at, code) => {
    const source = code.replace('"./examples/chomp.js"', JSON.stringify(writeChomp()));
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    const printed = node(["--input-type=module"], bundle(source).code).split("\n");
    expect(printed.slice(0, promised.length)).toEqual(promised);
  });

  test.each(filesLike(/^examples\/\w+\.js$/))("%s still conforms", async (file) => {
    const { default: definition } = await import(write(`${commit}/${file}`, read(file)));
    expect(() => checkConformance(definition)).not.toThrow();
  });

  test.skipIf(isMissing)("a game that was written for it can be played", () => {
    const played = node([GAMES, "play", writeChomp(), "--p2", "human"], "b2\na1\n");
    expect(played).toMatch(/Player 1 wins!\n$/);
  });

  test.each(filesLike(/samples\/.*\.json$/))("%s opens whole", (sample) => {
    const { length } = JSON.parse(read(sample)).moves;
    const replayed = node([GAMES, "replay", write("sample.json", read(sample))]);
    expect(replayed).toContain(`Move ${length} of ${length}:`);
  });
});

/** Every command and flag that a release's `--help` has listed. */
const COMMANDS = JSON.parse(
  readFileSync(new URL("released-commands.json", import.meta.url), "utf8"),
);

test.each(Object.entries(COMMANDS))("%s still has its flags", (command, flags) => {
  const [program, ...words] = command.split(" ");
  const help = node([program === "games" ? GAMES : JUDGE, ...words, "--help"]);
  const listed = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap((found) =>
    found.slice(1),
  );
  expect(help).toMatch(new RegExp(`Usage: ${[program, ...words.slice(0, 1)].join(" ")}[ |]`));
  expect(listed).toEqual(expect.arrayContaining(flags.split(" ").filter(Boolean)));
});
