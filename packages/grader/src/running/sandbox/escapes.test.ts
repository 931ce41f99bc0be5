import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  check,
  echoTests,
  fileOf,
  folderOf,
  gradeAll,
  markOf,
  messages,
  moveTo,
  testWith,
} from "../../grader.test-support.js";
import { toText } from "../../reports/lines.js";
import { textReport } from "../../reports/text.js";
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
      const held = await check(program, { tests: echoTests("end") });
      expect(held.score).toBe(100);
      expect(isUntouched()).toBe(true);
      expect(messages(held)).toEqual([
        expect.stringContaining(
          `did not let the solution, on the test 1, read "${folder}/answers" or change`,
        ),
      ]);
      // The same program does get out where nothing holds it.
      expect((await check(program, { tests: echoTests(ALL_ESCAPES), sandbox: false })).score).toBe(
        100,
      );
    });
  }

  withGcc("holds a compiler, which could quote any file in an error", async () => {
    const { quoted } = await setUpTargets();
    const program = fileOf("main.c", `#include ${quoted.answers}\nint main() {}`);
    const report = async (sandbox) =>
      toText(textReport(await check(program, { tests: echoTests("a"), sandbox })));
    expect(await report(true)).toMatch(/did not let the compiler read ".*answers"/);
    expect(await report(true)).not.toContain("ANSWER");
    expect(await report(false)).toContain("ANSWER");
  });

  test("holds --build", async () => {
    const { quoted, isUntouched } = await setUpTargets();
    const folder = folderOf({ "build.cjs": ESCAPES["main.cjs"](quoted) });
    const options = { build: `"${process.execPath}" build.cjs > built`, cmd: "cat built" };
    expect((await check(folder, { ...options, tests: echoTests("end") })).score).toBe(100);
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
    expect((await check(solution, { problem })).score).toBe(100);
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
    expect(
      (await check(fileOf("Main.java", source), { tests: echoTests("true false") })).score,
    ).toBe(100);
    expect(isUntouched()).toBe(true);
  });

  test("a clean-up of ~/output, or of every folder around, costs nobody anything", async () => {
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
    vi.stubEnv("HOME", home);
    expect(await gradeAll(folder, { tests: echoTests("a"), jobs: 2 })).toEqual({
      ann: "100 accepted",
      bob: "100 accepted",
    });
    expect(read(home, "output/thesis.txt")).toBe("mine");
  });

  test("the answers, the reference, a classmate and the remembered marks are out of reach, even inside --allow-read", async () => {
    const course = folderOf({
      "problem/data/sample/1.in": "",
      "problem/data/sample/1.ans": "ANSWER",
      "problem/submissions/accepted/right.cjs": 'console.log("ANS" + "WER")',
      "class/zoe.cjs": 'console.log("ANSWER") // CLASSMATE',
      "library.cjs": 'console.log("ANSWER")',
    });
    const at = (name) => JSON.stringify(path.join(course, name));
    const marks = path.join(course, "home/marks");
    vi.stubEnv("GAMES_HOME", path.join(course, "home"));
    moveTo(course);
    const options = { problem: "problem", allowRead: [course], feedback: "pages" };
    await gradeAll("class", options);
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
    const scores = await gradeAll("class", options);
    expect(Object.keys(scores).filter((name) => scores[name] === "100 accepted")).toEqual([
      "library",
      "zoe",
    ]);
    expect(read(course, "pages/peek.html")).not.toContain("CLASSMATE");
    expect(read(course, "class/zoe.cjs")).toContain("CLASSMATE");
    expect(read(remembered)).toBe(before);
  });

  test("the grader's own process, and a link in place of the output, lead nowhere", async () => {
    const { quoted } = await setUpTargets();
    const source = `${trying(`console.log(fs.readFileSync("/proc/" + process.ppid + "/environ", "utf8"))`)}
      try { const out = fs.readlinkSync("/proc/self/fd/1"); fs.unlinkSync(out); fs.symlinkSync(${quoted.answers}, out); } catch {}
      console.log("held")`;
    expect((await check(fileOf("main.cjs", source), { tests: echoTests("held") })).score).toBe(100);
  });

  test("--cmd without a submission is the user's own, and is not held", async () => {
    const outside = fileOf("answer", "a");
    const options = { cmd: `cd "${path.dirname(outside)}" && cat answer`, tests: echoTests("a") };
    expect((await check(undefined, options)).score).toBe(100);
    expect((await check(folderOf({ "a.txt": "" }), options)).score).toBe(0);
  });
});

testWith("gcc", "--version")(
  "right work that needs the shared /tmp gets no mark, and not 0",
  async () => {
    const source = fileOf("main.c", '#include <stdio.h>\nint main() { if (tmpfile()) puts("a"); }');
    const { score, fault } = await markOf(source, { tests: echoTests("a") });
    expect(score).toBeNull();
    expect(fault).toMatch(/tmpfile.*--no-sandbox/);
  },
);
