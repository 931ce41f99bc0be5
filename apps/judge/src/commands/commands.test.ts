import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  echoTests,
  example,
  EXAMPLES,
  fileOf,
  folderOf,
  messages,
  ONE_TEST,
  scratch,
  testWith,
} from "../../../../packages/grader/src/grader.test-support.js";
import {
  RIGHT,
  WITH_REFERENCE,
} from "../../../../packages/grader/src/problem-files/folder.test-support.js";
import {
  onLinux,
  processesNamed,
} from "../../../../packages/grader/src/running/runner.test-support.js";
import { checkJson, JUDGE, judge, PATIENT, startJudge } from "../judge.test-support.js";

const solution = (...edits) => example("monsters-javascript", ...edits)["main.mjs"];
const report = (source, ...flags) =>
  judge(["check", fileOf("main.mjs", source), ...PATIENT, "--tests", ONE_TEST, ...flags]).stdout;

test("a class that earns nothing on a problem that was not named gets no zeros", () => {
  const students = folderOf({ "ann.js": "console.log(1)", "bob.js": "console.log(2)" });
  const csv = path.join(scratch(), "marks.csv");
  const args = ["grade", students, "--csv", csv, "--shrink-time", "0", ...PATIENT];
  expect(judge(args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/nobody earns a point on the problem monsters.*--problem/),
  });
  expect(readdirSync(path.dirname(csv))).toEqual([]);

  expect(judge([...args, "--problem", "monsters"]).status).toBe(0);
  expect(readFileSync(csv, "utf8")).toContain("ann,0,");
});

describe("check", () => {
  test("names a look-alike character", () => {
    expect(report(solution(["- Cards", "– Cards"]))).toContain(
      "at column 28: expected a hyphen, got an en dash (U+2013)",
    );
    expect(report(solution(["user:", "usеr:"]))).toContain(
      'expected "e", got the Cyrillic "е" (U+0435)',
    );
  });

  test("leads with the one thing to fix, and ends with the points and what ran", () => {
    const lines = report(solution(["+= 40", "+= 41"]))
      .trimEnd()
      .split("\n");
    expect([lines[2], ...lines.slice(-3)]).toEqual([
      expect.stringMatching(/^Fix this next: A fight gives bonuses/),
      "Points: 0 of 1",
      "Failed: duel",
      "Ran: main.mjs (JavaScript)",
    ]);
  });

  test("blames the right line when the order of lines is free", () => {
    const { counterexample } = checkJson(
      {},
      fileOf("main.mjs", solution(["Attack user", "Attacking user"])),
      "--tests",
      ONE_TEST,
      "--checker",
      "sort",
    );
    expect(counterexample.input.split("\n")[counterexample.inputLine - 1]).toBe("Fight ann bob");
  });

  test.runIf(process.platform === "linux")(
    "has colour and progress on a terminal, and never the student's own",
    () => {
      const program = fileOf("main.mjs", 'console.log("\\x1b[35m")');
      const command = [process.execPath, JUDGE, "check", program, "--tests", ONE_TEST]
        .map((word) => `'${word}'`)
        .join(" ");
      const onTerminal = (env) =>
        spawnSync("script", ["-qec", command, "/dev/null"], {
          encoding: "utf8",
          env: { PATH: process.env.PATH, TERM: "xterm", ...env },
        }).stdout;
      const shown = onTerminal({});
      expect(
        ["Building", "\x1b[31mwrong-answer", "\x1b[35m"].map((text) => shown.includes(text)),
      ).toEqual([true, true, false]);
      expect(onTerminal({ NO_COLOR: "1" })).not.toContain("\x1b[31m");
      expect(onTerminal({ TERM: "dumb" })).not.toContain("\x1b");
    },
  );

  test("forgives untidy line ends, which exact shows", () => {
    const untidy = solution(["(...words));", '(...words) + " \\r");']);
    expect(report(untidy)).toMatch(/^accepted/);
    expect(report(untidy, "--checker", "exact")).toContain(
      "expected the end of the line, got a space",
    );
  });

  test("does not score a sample, and rounds down", () => {
    const tests = folderOf({
      "t.000.001.in.txt": "Report",
      "t.000.001.out.txt": "wrong",
      "t.001.in": "\ufeffAddCard Trap a\r\n",
      "t.001.sol": "Successfully added card of type TrapCard with name: a",
      "t.002.in": "Exit",
      "t.002.out": "",
      "t.003.in": "Exit",
      "t.003.out": "wrong",
    });
    expect(checkJson({}, fileOf("main.mjs", solution()), "--tests", tests)).toMatchObject({
      verdict: "wrong-answer",
      score: 66,
    });
  });

  test("refuses a test without its output", () => {
    expect(judge(["check", "--cmd", "true", "--tests", folderOf({ "a.in": "" })]).stderr).toMatch(
      /the test a has no output/,
    );
  });

  test.skipIf(process.platform === "win32").each([
    [["check", "--cmd", "pyhton3 main.py"], /cannot run pyhton3: it is not installed/],
    [["check", "--cmd", " "], /--cmd is empty/],
    [["check", "--cmd", "true", "--through", "classes"], /cannot go with --cmd/],
    [["check", "--cmd", "true", "--encoding", "klingon"], /unknown encoding/],
    [["grade", path.join(EXAMPLES, "monsters-java")], /looks like one solution.*use check/],
    [["chek", "main.py"], /unknown command "chek"; did you mean check\?/],
    [["my", "script.txt"], /one script at a time/],
    [
      ["check", "--cmd", "true", "--tests", path.join(EXAMPLES, "scripts/duel.in.txt")],
      /half of a test/,
    ],
  ])("%j is a wrong call, not a wrong solution", (args, message) => {
    expect(judge(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("blames no rule of the exercise for a solution that never starts", () => {
    const { counterexample, brokenRules } = checkJson({}, "--cmd", "./mistyped");
    expect([counterexample.rule, ...brokenRules]).toEqual(
      Array(2).fill(
        "A solution must start without crashing, and this one crashes before it prints anything",
      ),
    );
  });

  testWith("python3", "--version")("runs Python, and gives a syntax error's line", () => {
    const printer = `print(${JSON.stringify(example("scripts")["duel.out.txt"])})`;
    expect(checkJson({}, fileOf("x.py", printer), "--tests", ONE_TEST).verdict).toBe("accepted");
    expect(messages(checkJson({}, fileOf("x.py", "pass\nif"), "--tests", ONE_TEST))).toEqual([
      expect.stringMatching(/x.py", line 2/),
    ]);
  });
});

describe("generate", () => {
  test.each(["monsters", "board-games"])("writes %s tests that --tests reads back", (problem) => {
    const [first, again, other] = ["7", "7", "8"].map((seed) => {
      const zip = path.join(scratch(), "tests.zip");
      judge(["generate", "--problem", problem, "--out", zip, "--count", "4", "--seed", seed]);
      return zip;
    });
    expect([again, other].map((zip) => readFileSync(zip).equals(readFileSync(first)))).toEqual([
      true,
      false,
    ]);
    const result = checkJson(
      {},
      "--cmd",
      `"${process.execPath}" "${JUDGE}" --problem ${problem}`,
      "--tests",
      first,
      "--checker",
      "exact",
    );
    expect([result.verdict, result.tests.length]).toEqual(["accepted", 4]);
  });

  test("keeps to what the exam settles, and overwrites nothing unasked", () => {
    const out = scratch();
    judge(["generate", "--out", out]);
    for (const name of readdirSync(out).filter((file) => file.includes(".in."))) {
      const input = readFileSync(path.join(out, name), "utf8");
      expect(judge([], input).stderr).toBe("");
      expect(input).not.toMatch(/^Fight (\S+) \1$/m);
      expect(input.endsWith("\nExit\n")).toBe(true);
    }
    writeFileSync(path.join(out, "test.021.in.txt"), "mine");
    expect(judge(["generate", "--out", out, "--count", "21"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/test.021.in.txt: .*--force/),
    });
    judge(["generate", "--out", out, "--count", "1"]);
    expect(readdirSync(out)).toEqual(["test.001.in.txt", "test.001.out.txt", "test.021.in.txt"]);
  });
});

test("explain puts a fight's arithmetic under its result", () => {
  expect(judge(["explain"], example("scripts")["duel.in.txt"]).stdout).toContain(
    "> Fight ann bob\nAttack user health 95 - Enemy user health 0\n    ann: health 50 + 40 bonus + 5 from pit = 95",
  );
});

describe("grade", () => {
  function reportFlags() {
    const out = scratch();
    return {
      flags: ["csv", "html", "junit"].flatMap((kind) => [`--${kind}`, path.join(out, kind)]),
      read: (kind) => readFileSync(path.join(out, kind), "utf8"),
    };
  }

  test("judges everyone, and keeps their text as text", () => {
    const { flags, read } = reportFlags();
    const folder = folderOf({
      "=1+1/main.mjs": solution(),
      "Мария & co.mjs": 'console.log("<script>\\x1b[2J]]>\\0")',
      "broken.zip": "PK",
      ".DS_Store": "",
    });
    const { status, stdout } = judge(["grade", folder, ...PATIENT, "--tests", ONE_TEST, ...flags]);
    expect([status, stdout.trimEnd().split("\n").length]).toEqual([0, 3]);
    expect(read("csv")).toMatch(
      /^\ufeffstudent,score,verdict.*\n'=1\+1,100,accepted,1,1,\nbroken,0,compile-error,.*\nМария & co,0,wrong-answer/,
    );
    expect(read("html")).toContain("&lt;script>&lt;U+001B>");
    expect(read("junit")).toContain('name="Мария &amp; co"');
    for (const text of [stdout, read("html"), read("junit")]) {
      expect(["\x1b", "\0"].some((control) => text.includes(control))).toBe(false);
    }
  });

  test("gives the rule that the student's own report gives", () => {
    const folder = folderOf({ "hello.mjs": 'console.log("Hello")' });
    expect(judge(["grade", folder, ...PATIENT, "--tests", ONE_TEST]).stdout).toMatch(
      /^hello +0 +wrong-answer +Nothing is printed but/,
    );
  });

  onLinux("writes what it has judged when interrupted", async () => {
    const { flags, read } = reportFlags();
    const name = `waits${process.pid}`;
    const folder = folderOf({
      "a.mjs": solution(),
      "b.cjs": `process.title = "${name}"; setTimeout(() => {}, 60000)`,
    });
    const child = startJudge([
      "grade",
      folder,
      "--jobs",
      "1",
      ...PATIENT,
      "--tests",
      ONE_TEST,
      ...flags,
    ]);
    await vi.waitUntil(() => processesNamed(name).length > 0, 60_000);
    child.kill("SIGINT");
    await once(child, "exit");
    expect(read("csv").split("\n").slice(1)).toEqual(["a,100,accepted,1,1,", ""]);
    expect(read("html")).toContain("Interrupted");
  });
});

test("verify fails a solution that gets another verdict than its folder's", () => {
  const problem = folderOf({
    ...WITH_REFERENCE,
    "submissions/wrong_answer/b/main.mjs": RIGHT,
    "submissions/run_time_error/c.mjs": "throw 1",
  });
  const { status, stdout } = judge(["verify", problem]);
  expect([status, ...stdout.trimEnd().split("\n")]).toEqual([
    1,
    "ok      submissions/accepted/a.mjs: accepted",
    "ok      submissions/run_time_error/c.mjs: runtime-error",
    "NOT OK  submissions/wrong_answer/b: accepted, and should be wrong-answer: no test catches it",
  ]);
});

test("a problem's folder is replayed by its reference", () => {
  expect(judge(["--problem", folderOf(WITH_REFERENCE)], "\ufeffEnroll Я\r\nEnd")).toEqual({
    status: 0,
    stdout: "Enrolled Я\n",
    stderr: "",
  });
});

test("--verbose shows the commands that were run, and the cause of an error", () => {
  const { stderr } = judge(["check", fileOf("a.js", ""), "--tests", echoTests("a"), "--verbose"]);
  expect(stderr).toMatch(
    /^process (\d+) runs in the sandbox: .* \.\/a\.js\n[^]*process \1 ended with 0/m,
  );
  expect(judge(["verify", scratch(), "--verbose"]).stderr).toMatch(/\n +at [^]*\[cause\]/);
});
