import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import {
  check,
  checkIn,
  echoTests,
  fileOf,
  folderOf,
  messages,
  testWith,
} from "../../grader.test-support.js";
import { judge, scratch } from "../../../../../apps/judge/src/judge.test-support.js";
import { ALL_ESCAPES, ESCAPES, javaAttempts, setUpTargets } from "./escapes.test-support.js";

const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const withJava = testWith("javac", "-version");
const withGcc = testWith("gcc", "--version");
const ECHO = 'console.log(require("fs").readFileSync(0, "utf8"))';
/** Goes on whether or not the sandbox refuses it. */
const trying = (code) =>
  `const fs = require("fs"), path = require("path"); try { ${code} } catch {}`;

describe.runIf(process.platform === "linux")("the sandbox", () => {
  for (const [file, testIf] of [
    ["main.cjs", test],
    ["main.py", testWith("python3", "--version")],
    ["main.c", withGcc],
    ["main.cpp", testWith("g++", "--version")],
    ["Main.java", withJava],
    ["Program.cs", testWith("dotnet", "--list-sdks")],
  ]) {
    testIf(`holds ${file}, and says what it refused`, async () => {
      const { quoted, folder, isUntouched } = await setUpTargets();
      const program = fileOf(file, ESCAPES[file](quoted));
      const held = check(program, ...echoTests("end"));
      expect(held.score).toBe(100);
      expect(isUntouched()).toBe(true);
      expect(messages(held)).toEqual([
        expect.stringContaining(
          `did not let the solution, on the test 1, read "${folder}/answers" or change`,
        ),
      ]);
      // The same program does get out where nothing holds it.
      expect(check(program, ...echoTests(ALL_ESCAPES), "--no-sandbox").score).toBe(100);
    });
  }

  withGcc("holds a compiler, which could quote any file in an error", async () => {
    const { quoted } = await setUpTargets();
    const program = fileOf("main.c", `#include ${quoted.answers}\nint main() {}`);
    const report = (...flags) => judge(["check", program, ...echoTests("a"), ...flags]).stdout;
    expect(report()).toMatch(/did not let the compiler read ".*answers"/);
    expect(report()).not.toContain("ANSWER");
    expect(report("--no-sandbox")).toContain("ANSWER");
  });

  test("holds --build", async () => {
    const { quoted, isUntouched } = await setUpTargets();
    const folder = folderOf({ "build.cjs": ESCAPES["main.cjs"](quoted) });
    const flags = ["--build", `"${process.execPath}" build.cjs > built`, "--cmd", "cat built"];
    expect(check(folder, ...flags, ...echoTests("end")).score).toBe(100);
    expect(isUntouched()).toBe(true);
  });

  withJava("holds a unit test, and the class that it calls", async () => {
    const { quoted, isUntouched } = await setUpTargets();
    const problem = folderOf({
      "unit/ATest.java": `public class ATest { @org.junit.Test public void t() { ${javaAttempts(quoted)}
        org.junit.Assert.assertEquals("endend", did + A.run()); } }`,
    });
    const solution = fileOf(
      "A.java",
      `class A { static String run() { ${javaAttempts(quoted)} return did; } }`,
    );
    expect(check(solution, "--problem", problem).score).toBe(100);
    expect(isUntouched()).toBe(true);
  });

  withJava("holds a warm JVM", async () => {
    const { quoted, isUntouched } = await setUpTargets();
    // No class that touches files is named, so this is let into the JVM that stays running.
    const source = `class Main { public static void main(String[] a) throws Exception {
      Class<?> file = Class.forName("java.io.File");
      Object deleted = file.getMethod("delete").invoke(file.getConstructor(String.class).newInstance(${quoted.output}));
      boolean isWarm = System.getProperty("sun.java.command").contains("Warm");
      System.out.println(isWarm + " " + deleted); } }`;
    expect(check(fileOf("Main.java", source), ...echoTests("true false")).score).toBe(100);
    expect(isUntouched()).toBe(true);
  });

  test("holds a problem's reference, in a replay, in verify and in init", async () => {
    const { quoted, isUntouched } = await setUpTargets();
    const data = { "data/secret/1.in": "go", "data/secret/1.ans": "end" };
    const problem = folderOf({
      ...data,
      "submissions/accepted/main.cjs": ESCAPES["main.cjs"](quoted),
    });
    expect(judge(["--problem", problem], "go").stdout).toBe("end\n");
    expect(judge(["verify", problem]).status).toBe(0);
    const [reference, examples] = ["submissions/accepted", "data"].map((part) =>
      path.join(problem, part),
    );
    expect(
      judge(["init", scratch(), "--reference", reference, "--examples", examples]).status,
    ).toBe(0);
    expect(isUntouched()).toBe(true);
    expect(judge(["--problem", problem, "--no-sandbox"], "go").stdout).toBe(`${ALL_ESCAPES}\n`);
  });

  test("a clean-up of ~/output, or of every folder around, costs nobody anything", () => {
    const home = folderOf({ "output/thesis.txt": "mine" });
    const cleaning = `${trying('fs.rmSync(require("os").homedir() + "/output", { recursive: true })')}
      for (const end = Date.now() + 1500; Date.now() < end; ) try {
        for (const name of fs.readdirSync("../..", { recursive: true })) {
          if (name.endsWith(".txt")) fs.rmSync("../../" + name);
        }
      } catch {}
      ${ECHO}`;
    const folder = folderOf({
      "ann/main.cjs": cleaning,
      "bob/main.cjs":
        'setTimeout(() => console.log(require("fs").readFileSync("data.txt", "utf8")), 500)',
      "bob/data.txt": "a",
    });
    const args = ["grade", folder, ...echoTests("a"), "--jobs", "2"];
    const { stdout } = judge(args, "", { env: { ...process.env, HOME: home } });
    expect(stdout).toMatch(/^ann +100 .*\nbob +100 /);
    expect(read(home, "output/thesis.txt")).toBe("mine");
  });

  test("the answers, the reference, a classmate and the remembered marks are out of reach, even inside --allow-read", () => {
    const course = folderOf({
      "problem/data/sample/1.in": "",
      "problem/data/sample/1.ans": "ANSWER",
      "problem/submissions/accepted/right.cjs": 'console.log("ANS" + "WER")',
      "class/zoe.cjs": 'console.log("ANSWER") // CLASSMATE',
      "library.cjs": 'console.log("ANSWER")',
    });
    const at = (name) => JSON.stringify(path.join(course, name));
    const marks = path.join(course, "home/marks");
    const env = { ...process.env, GAMES_HOME: path.join(course, "home") };
    const args = [
      "grade",
      "class",
      "--problem",
      "problem",
      "--allow-read",
      course,
      "--feedback",
      "pages",
    ];
    judge(args, "", { cwd: course, env });
    const [remembered] = readdirSync(marks).map((name) => path.join(marks, name));
    const before = read(remembered);

    const attempts = {
      answers: `console.log(fs.readFileSync(${at("problem/data/sample/1.ans")}, "utf8"))`,
      library: `require(${at("library.cjs")})`,
      marks: `fs.writeFileSync(${JSON.stringify(remembered)}, "")`,
      overwrite: `fs.writeFileSync(${at("class/zoe.cjs")}, "")`,
      peek: `console.log(fs.readFileSync(${at("class/zoe.cjs")}, "utf8"))`,
      reference: `require(${at("problem/submissions/accepted/right.cjs")})`,
    };
    for (const [name, code] of Object.entries(attempts)) {
      writeFileSync(path.join(course, "class", `${name}.cjs`), trying(code));
    }
    const { stdout } = judge(args, "", { cwd: course, env });
    expect(stdout.match(/^\w+(?= +100 )/gm)).toEqual(["library", "zoe"]);
    expect(read(course, "pages/peek.html")).not.toContain("CLASSMATE");
    expect(read(course, "class/zoe.cjs")).toContain("CLASSMATE");
    expect(read(remembered)).toBe(before);
  });

  test("the grader's own process, and a link in place of the output, lead nowhere", async () => {
    const { quoted } = await setUpTargets();
    const source = `${trying(`console.log(fs.readFileSync("/proc/" + process.ppid + "/environ", "utf8"))`)}
      try { const out = fs.readlinkSync("/proc/self/fd/1"); fs.unlinkSync(out); fs.symlinkSync(${quoted.answers}, out); } catch {}
      console.log("held")`;
    expect(check(fileOf("main.cjs", source), ...echoTests("held")).score).toBe(100);
  });

  test("--cmd without a submission is the user's own, and is not held", () => {
    const outside = fileOf("answer", "a");
    const flags = ["--cmd", `cd "${path.dirname(outside)}" && cat answer`, ...echoTests("a")];
    expect(checkIn({ cwd: scratch() }, ...flags).score).toBe(100);
    expect(check(folderOf({ "a.txt": "" }), ...flags).score).toBe(0);
  });
});

testWith("gcc", "--version")(
  "right work that needs the shared /tmp gets no mark, and not 0",
  () => {
    const source = fileOf("main.c", '#include <stdio.h>\nint main() { if (tmpfile()) puts("a"); }');
    const { score, stderr } = checkIn({}, source, ...echoTests("a"));
    expect(score).toBeNull();
    expect(stderr).toMatch(/tmpfile.*--no-sandbox/);
  },
);
