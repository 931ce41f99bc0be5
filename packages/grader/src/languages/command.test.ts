import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import {
  check,
  echoTests,
  folderOf,
  markOf,
  messages,
  onPosix,
  scratch,
} from "../grader.test-support.js";

onPosix(
  "--build runs once, outside the limits, inside any folder that only wraps the work",
  async () => {
    const log = path.join(scratch(), "log");
    const build = `echo built >> "${log}"; cp source program; node -e "while (process.cpuUsage().user < 400000);"`;
    const folder = folderOf({ "homework/source": "#!/bin/sh\ncat" });
    const result = await check(folder, {
      sandbox: false,
      build,
      cmd: "./program",
      timeLimit: 0.2,
      tests: echoTests(..."abc"),
    });
    expect([result.score, result.ran.entry, readFileSync(log, "utf8")]).toEqual([
      100,
      "./program",
      "built\n",
    ]);
  },
);

onPosix.each([
  ["src/echo.sh", { cmd: "sh src/echo.sh" }],
  ["src/echo.sh", { cmd: "cd src && sh echo.sh" }],
  ["echo/echo.sh", { cmd: "sh echo.sh" }],
  ["game/echo.sh", { build: "sort echo.sh -o game && chmod +x game", cmd: "./game" }],
])("%s is found by %j", async (file, options) => {
  expect(
    (await check(folderOf({ [file]: "cat" }), { ...options, tests: echoTests("a") })).score,
  ).toBe(100);
});

onPosix.each(["/usr/bin/no-such-tool main.c", "mkdir -p out && no-such-tool main.c"])(
  "%s is the machine's fault",
  async (command) => {
    expect(
      (await markOf(folderOf({ "main.c": "" }), { cmd: command, tests: echoTests("a") })).fault,
    ).toMatch(/cannot run .*no-such-tool/);
  },
);

onPosix("a build that writes a script needs no command", async () => {
  const folder = folderOf({ "main.txt": "process.stdin.pipe(process.stdout)" });
  expect((await check(folder, { build: "mv main.txt main.js", tests: echoTests("a") })).score).toBe(
    100,
  );
});

onPosix("a failed build is the student's, and a missing compiler is not", async () => {
  const builtBy = (build) =>
    markOf(folderOf({ "main.c": "" }), { build, cmd: "./a.out", tests: echoTests("a") });
  const failed = await builtBy("echo main.c:1: oops >&2; false");
  expect(failed).toMatchObject({ verdict: "compile-error", score: 0 });
  expect(messages(failed)).toEqual([expect.stringContaining("main.c:1: oops")]);
  expect((await builtBy("gccc main.c")).verdict).toBe("judge-error");
});
