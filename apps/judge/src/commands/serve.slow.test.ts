import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import {
  EXAMPLES,
  fileOf,
  folderOf,
  scratch,
} from "../../../../packages/grader/src/grader.test-support.js";
import { checkJson, judge, PATIENT } from "../judge.test-support.js";
import {
  greetings,
  REWORDED,
  RIGHT,
  scoresAt,
  SECRET_NAME,
  startServer,
  textAt,
} from "../server/server.test-support.js";

test("with no arguments it serves the exam, gives check's result, and keeps nothing", async () => {
  const [cwd, temporary] = [scratch(), scratch()];
  const env = { ...process.env, TMPDIR: temporary };
  const { shared, instructor, stop } = await startServer(["--port", "0", ...PATIENT], { cwd, env });
  expect([shared, instructor]).toEqual([
    expect.stringMatching(/^http:\/\/127.0.0.1:\d+\/s\/[\da-f]{32}$/),
    undefined,
  ]);
  expect(await textAt(shared)).toContain("PlayersAndMonsters");
  const solution = path.join(EXAMPLES, "monsters-javascript");
  const { status, stdout } = judge(["submit", shared, solution, "--json"]);
  expect(checkJson({}, solution, ...PATIENT)).toMatchObject({ ...JSON.parse(stdout), status });
  await stop();
  expect([cwd, temporary, process.env.GAMES_HOME].flatMap((folder) => readdirSync(folder))).toEqual(
    [],
  );
});

test("submit has check's statuses, and a class without a roster takes names", async () => {
  const folder = path.join(scratch(), "class");
  const args = [folder, "--problem", greetings(), "--problem", "ship-list", "--port", "0"];
  const { shared, instructor } = await startServer(args);
  const submit = (file, ...more) => judge(["submit", shared, file, ...more]);
  const right = folderOf({ "main.js": RIGHT, "notes/a.txt": "a" });
  expect(submit(right)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--problem greetings or ship-list"),
  });
  expect(submit(right, "--problem", "greetings", "--name", "Ann").status).toBe(0);
  expect(submit(right, "--problem", "greetings", "--name", "ann").stderr).toContain(
    "use your own link",
  );
  const wrong = submit(fileOf("a.js", REWORDED), "--problem", "greetings", "--json");
  expect(wrong.status).toBe(1);
  expect(wrong.stdout).not.toContain(SECRET_NAME);
  expect(submit(fileOf("a.zip", "damaged"), "--problem", "greetings").stderr).toContain(
    "a.zip: the zip is broken",
  );
  expect(judge(["submit", `${shared}0`, right]).stderr).toContain("nothing at this link");
  expect(await scoresAt(`${instructor}/greetings`)).toEqual({ Ann: 100, Guest: 50 });
  expect(judge(["serve", folder, "--port", "0"]).stderr).toContain("is being served already");
});

test.each([
  [["class", "--no-sandbox"], "only with practice on this machine"],
  [["--lan", "--no-sandbox"], "only with practice on this machine"],
  [["--roster", "names.txt"], "need a folder"],
  [["class", "--due", "tomorrow"], '"tomorrow" is no time'],
  [["class", "--roster", "names.txt", "--port", "0"], "names.txt: no such file"],
  [["class", "--cert", "a"], "--cert and --key go together"],
  [["class", "--public-url", "judge.example.org/a"], "an address without a path"],
  [[".", "--port", "0"], "links.csv: the judge did not write this"],
])("serve %j is refused, and writes nothing", (args, words) => {
  const cwd = folderOf({ "links.csv": "mine" });
  const { status, stderr } = judge(["serve", ...args], "", { cwd, timeout: 60_000 });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(words) });
  expect(existsSync(path.join(cwd, "class"))).toBe(false);
});
