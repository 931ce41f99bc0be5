import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import {
  echoTests,
  fileOf,
  folderOf,
  messages,
  scratch,
  testWith,
} from "../../../../packages/grader/src/grader.test-support.js";
import {
  ESCAPES,
  setUpTargets,
} from "../../../../packages/grader/src/running/sandbox/escapes.test-support.js";
import {
  findLauncher,
  LAUNCHER_PACKAGE,
} from "../../../../packages/grader/src/running/sandbox/launcher.js";
import { without } from "../../../../packages/grader/src/running/sandbox/paths.js";
import { checkJson, JUDGE } from "../judge.test-support.js";

const NOBODY = 65_534;
const isRoot = process.getuid?.() === 0;

/** A copy of the judge outside the checkout, beside the launcher that `install` writes. */
function installed(install) {
  const folder = folderOf({ "package.json": '{ "type": "module" }' });
  cpSync(path.dirname(JUDGE), path.join(folder, "dist"), { recursive: true });
  const launcher = path.join(folder, "node_modules", LAUNCHER_PACKAGE, "bin/landstrip");
  mkdirSync(path.dirname(launcher), { recursive: true });
  install(launcher);
  return path.join(folder, "dist", path.basename(JUDGE));
}
const withScript = (script) =>
  installed((file) => writeFileSync(file, `#!/bin/sh\n${script}`, { mode: 0o755 }));
const run = (args, options) => spawnSync(process.execPath, args, { encoding: "utf8", ...options });

/** A class of one, whose program leaves a file behind if it is ever run. */
function tellTale() {
  const trace = path.join(scratch(), "ran");
  const source = `require("fs").writeFileSync(${JSON.stringify(trace)}, ""); console.log("a")`;
  return { folder: folderOf({ "ann.cjs": source }), hasRun: () => existsSync(trace) };
}

describe.runIf(process.platform === "linux")("the probe", () => {
  test.each([
    ["is missing", () => installed(() => undefined), /package @landstrip\S+ is not installed/],
    [
      "holds nothing",
      () => withScript('while [ "$1" != -- ]; do shift; done; shift; exec "$@"'),
      /a program in it could read a file outside/,
    ],
    [
      "finds no Landlock",
      () => withScript(`echo '{"message":"not enforced by the kernel"}' >&2; exit 1`),
      /cannot start a program \(not enforced by the kernel\)/,
    ],
    ...[
      ['s|"allowWrite":\\[|&"/",|', /could write outside/],
      ['s|"allowNetwork":false|"allowNetwork":true|', /could reach the network/],
    ].map(([edit, reason]) => [
      `is loosened by ${edit}`,
      () => withScript(`sed -i '${edit}' "$3"; exec "${findLauncher()}" "$@"`),
      reason,
    ]),
  ])("lets nothing run where the launcher %s", (_, install, reason) => {
    const { folder, hasRun } = tellTale();
    const judge = install();
    for (const command of ["grade", "check"]) {
      const { status, stdout, stderr } = run([judge, command, folder, "--tests", echoTests("a")]);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toMatch(
        /^games-judge: .*no sandbox holds.*--no-sandbox, which runs the code as you\n$/,
      );
      expect(stderr).toMatch(reason);
    }
    expect(hasRun()).toBe(false);
    expect(run([judge, "grade", folder, "--tests", echoTests("a"), "--no-sandbox"]).stdout).toMatch(
      /100/,
    );
  });

  testWith("script", "--version").each([
    ["y", true],
    ["", false],
  ])("at a terminal, check asks whose work it is, and takes %j", (answer, isRun) => {
    const { folder, hasRun } = tellTale();
    const words = [
      process.execPath,
      installed(() => undefined),
      "check",
      folder,
      "--tests",
      echoTests("a"),
    ];
    const command = words.map((word) => `'${word}'`).join(" ");
    const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], {
      input: `${answer}\n`,
      encoding: "utf8",
    });
    expect(stdout).toContain("Is this your own work");
    expect(hasRun()).toBe(isRun);
  });
});

describe.runIf(process.platform === "linux")("the sandbox", () => {
  test("holds for an ordinary user, outside the checkout and with nothing else on PATH", async () => {
    const { quoted, folder, isUntouched } = await setUpTargets();
    const judge = installed((file) => cpSync(findLauncher(), file));
    const program = fileOf("main.cjs", ESCAPES["main.cjs"](quoted));
    const tests = ["--tests", echoTests("end")];
    // The user may do all five things, so only the sandbox can stop them.
    for (const each of [folder, path.join(judge, "../.."), path.dirname(program), tests[1]]) {
      spawnSync("chmod", ["-R", "a+rwX", each]);
    }
    const options = { env: { PATH: "" }, cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
    expect(run([judge, "check", program, ...tests], options).stdout).toMatch(/^accepted/);
    expect(isUntouched()).toBe(true);
    run([judge, "check", program, ...tests, "--no-sandbox"], options);
    expect(isUntouched()).toBe(false);
  });

  test.runIf(isRoot)("takes root's powers away, or runs nothing", () => {
    const source =
      'console.log(/CapEff:\\s*(\\w+)/.exec(require("fs").readFileSync("/proc/self/status", "utf8"))[1])';
    const args = [fileOf("main.cjs", source), "--tests", echoTests("0".repeat(16))];
    expect(checkJson({}, ...args).score).toBe(100);
    expect(checkJson({ env: { PATH: "" } }, ...args).stderr).toMatch(
      /keeps root's powers; .*ordinary user/,
    );
  });

  test("lets a toolchain in the home folder work, and nothing beside it", () => {
    const home = folderOf({
      ".sdks/tool-1/bin/tool":
        '#!/bin/sh\ncat "$HOME/.sdks/tool-1/lib/word" "$HOME/.sdks/tool-1/token" "$HOME/bin/key"; true',
      ".sdks/tool-1/lib/word": "a",
      ".sdks/tool-1/token": "secret",
      "bin/key": "secret",
    });
    chmodSync(path.join(home, ".sdks/tool-1/bin/tool"), 0o755);
    const env = { HOME: home, PATH: `${home}/bin:${home}/.sdks/tool-1/bin:${process.env.PATH}` };
    expect(
      checkJson(
        { env },
        folderOf({ "run.sh": "tool" }),
        "--cmd",
        "sh run.sh",
        "--tests",
        echoTests("a"),
      ).score,
    ).toBe(100);
  });

  testWith("python3", "--version")("lets Python import what pip --user installed", () => {
    const env = { HOME: scratch() };
    const site = spawnSync("python3", ["-m", "site", "--user-site"], {
      env: { ...process.env, ...env },
      encoding: "utf8",
    }).stdout.trim();
    mkdirSync(site, { recursive: true });
    writeFileSync(path.join(site, "library.py"), "WORD = 'a'");
    const result = checkJson(
      { env },
      fileOf("main.py", "import library; print(library.WORD)"),
      "--tests",
      echoTests("a"),
    );
    expect({ score: result.score, said: messages(result) }).toEqual({ score: 100, said: [] });
  });
});

test.skipIf(process.platform === "win32")(
  "a readable folder is opened up around what it hides",
  () => {
    const top = folderOf({ "a/x": "", "course/exam/1.ans": "", "course/lib/y": "" });
    const at = (name) => path.join(top, name);
    symlinkSync(at("course/exam"), at("shortcut"));
    expect(without(top, [at("course/exam")])).toEqual([at("a"), at("course/lib")]);
    expect(without(at("a"), [at("course/exam")])).toEqual([at("a")]);
  },
);
