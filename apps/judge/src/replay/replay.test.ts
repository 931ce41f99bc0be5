import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { EXAMPLES, scratch } from "../../../../packages/grader/src/grader.test-support.js";
import { judge, startJudge } from "../judge.test-support.js";

const added = (name) => `Successfully added player of type Beginner with username: ${name}\n`;

test("a file and standard input give the example's output", () => {
  const script = path.join(EXAMPLES, "scripts/duel.in.txt");
  const stdout = readFileSync(path.join(EXAMPLES, "scripts/duel.out.txt"), "utf8");
  for (const result of [
    judge([script]),
    judge([], readFileSync(script)),
    judge(["-"], readFileSync(script)),
  ]) {
    expect(result).toEqual({ status: 0, stdout, stderr: "" });
  }
});

test("nothing after Exit is read, not even bad bytes", () => {
  const input = Buffer.from("AddPlayer Beginner a\nExit\nReport\n\xff\n", "latin1");
  expect(judge([], input)).toEqual({ status: 0, stdout: added("a"), stderr: "" });
});

describe("remarks", () => {
  const script = "AddPlayer Beginner a b\n\nFigth a a\nAddPlayer Beginner c";
  const error = 'line 3: unknown command "Figth"; did you mean Fight?\n';

  test("name their line, and an error makes the status 1", () => {
    const stderr = `line 1: extra words ignored: "b"\n${error}`;
    expect(judge([], script)).toEqual({ status: 1, stdout: added("a") + added("c"), stderr });
  });

  test("--quiet keeps only the errors", () => {
    expect(judge(["--quiet"], script).stderr).toBe(error);
  });

  test("a note leaves the status 0, and escapes the user's text", () => {
    const stderr = 'line 1: extra words ignored: "<U+001B>[2J"\n';
    expect(judge([], "Report \x1b[2J")).toEqual({ status: 0, stdout: "\n", stderr });
  });
});

test("a code page is refused at its line, and read once it is named", () => {
  const input = Buffer.from("AddPlayer Beginner a\nAddPlayer Beginner \xdf\n", "latin1");
  const stderr = expect.stringMatching(/^line 2: .*UTF-8.*--encoding.*\n$/);
  expect(judge([], input)).toEqual({ status: 2, stdout: added("a"), stderr });
  expect(judge(["--encoding", "windows-1251"], input).stdout).toBe(added("a") + added("Я"));
});

test.each([
  [["absent.txt"], "games-judge: absent.txt: no such file\n"],
  [["."], "games-judge: .: this is a folder, not a file\n"],
  [
    ["--encoding", "klingon"],
    expect.stringMatching(/^games-judge: unknown encoding "klingon".*\n$/),
  ],
  [["--loud"], "error: unknown option '--loud'\n"],
])("%j cannot be done", (args, stderr) => {
  expect(judge(args, "", { cwd: scratch() })).toEqual({ status: 2, stdout: "", stderr });
});

test("--help and --version", () => {
  expect(judge(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("AddPlayer"),
  });
  expect(judge(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

describe("behind a pipe that stays open", () => {
  test("each command is answered as it arrives, and Exit ends the run", async () => {
    const child = startJudge();
    for (const name of ["a", "b"]) {
      child.stdin.write(`AddPlayer Beginner ${name}\n`);
      expect(String(await once(child.stdout, "data"))).toBe(added(name));
    }
    child.stdin.write("Exit\n");
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("an endless line is refused", async () => {
    const child = startJudge();
    child.stdin.write("a".repeat(70_000));
    expect(await text(child.stderr)).toBe("line 1: the line is longer than 64 KiB\n");
  });

  test("the run ends quietly when the reader goes away", async () => {
    const child = startJudge();
    const exit = once(child, "exit");
    child.stdout.destroy();
    child.stdin.write("AddPlayer Beginner a\n" + "Report\n".repeat(50_000));
    expect([await text(child.stderr), await exit]).toEqual(["", [0, null]]);
  });

  test("a slow reader holds the judge back, and loses nothing", async () => {
    const child = startJudge();
    child.stdin.end("AddPlayer Beginner a\n" + "Report\n".repeat(300_000));
    await sleep(500);
    expect(child.stdin.writableFinished).toBe(false);
    expect((await text(child.stdout)).split("###")).toHaveLength(300_001);
  });
});

test("memory follows the cast, not the script", () => {
  const padding = `${" ".repeat(60_000)}\n`;
  const names = Array.from({ length: 1000 }, (_, n) => `a-name-long-enough-to-be-a-slice-${n}`);
  const script = names.map((name) => `AddPlayer Beginner ${name}\n${padding}`).join("");
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=24" };
  expect(judge([], script, { env }).stdout).toBe(names.map(added).join(""));
});
