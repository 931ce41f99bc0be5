import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import {
  check,
  checkIn,
  echoTests,
  folderOf,
  messages,
} from "../grader.test-support.js";
import { scratch } from "../../../../apps/judge/src/judge.test-support.js";

const onPosix = test.skipIf(process.platform === "win32");

onPosix("--build runs once, outside the limits, inside any folder that only wraps the work", () => {
  const log = path.join(scratch(), "log");
  const build = `echo built >> "${log}"; cp source program; node -e "while (process.cpuUsage().user < 400000);"`;
  const folder = folderOf({ "homework/source": "#!/bin/sh\ncat" });
  const result = check(
    folder,
    "--no-sandbox",
    "--build",
    build,
    "--cmd",
    "./program",
    "--time-limit",
    "0.2",
    ...echoTests(..."abc"),
  );
  expect([result.score, result.ran.entry, readFileSync(log, "utf8")]).toEqual([
    100,
    "./program",
    "built\n",
  ]);
});

onPosix.each([
  ["src/echo.sh", ["--cmd", "sh src/echo.sh"]],
  ["src/echo.sh", ["--cmd", "cd src && sh echo.sh"]],
  ["echo/echo.sh", ["--cmd", "sh echo.sh"]],
  ["game/echo.sh", ["--build", "sort echo.sh -o game && chmod +x game", "--cmd", "./game"]],
])("%s is found by %j", (file, flags) => {
  expect(check(folderOf({ [file]: "cat" }), ...flags, ...echoTests("a")).score).toBe(100);
});

onPosix.each(["/usr/bin/no-such-tool main.c", "mkdir -p out && no-such-tool main.c"])(
  "%s is the machine's fault",
  (command) => {
    expect(
      checkIn({}, folderOf({ "main.c": "" }), "--cmd", command, ...echoTests("a")).stderr,
    ).toMatch(/judge-error: .*no-such-tool/);
  },
);

onPosix("a build that writes a script needs no command", () => {
  const folder = folderOf({ "main.txt": "process.stdin.pipe(process.stdout)" });
  expect(check(folder, "--build", "mv main.txt main.js", ...echoTests("a")).score).toBe(100);
});

onPosix("a failed build is the student's, and a missing compiler is not", () => {
  const flags = [folderOf({ "main.c": "" }), "--cmd", "./a.out", ...echoTests("a")];
  const failed = check(...flags, "--build", "echo main.c:1: oops >&2; false");
  expect([failed.verdict, failed.score, ...messages(failed)]).toEqual([
    "compile-error",
    0,
    expect.stringContaining("main.c:1: oops"),
  ]);
  expect(checkIn({}, ...flags, "--build", "gccc main.c")).toMatchObject({
    status: 2,
    verdict: "judge-error",
  });
});
