import { unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import {
  echoTests,
  example,
  fileOf,
  folderOf,
  onPosix,
  scratch,
  testWith,
  zipBytes,
} from "../../../../packages/grader/src/grader.test-support.js";
import { judge, PATIENT } from "../judge.test-support.js";

const ECHO = 'console.log(require("fs").readFileSync(0, "utf8"))';
const read = (...parts) => readFileSync(path.join(...parts), "utf8");

test("a student's page and Gradescope's results show no secret test, and the instructor's report does", () => {
  const problem = folderOf({
    "data/sample/1.in": "open",
    "data/sample/1.ans": "open",
    "data/secret/1.in": "CLASSIFIED",
    "data/secret/1.ans": "HIDDEN",
  });
  const out = scratch();
  const { stdout } = judge(
    [
      "check",
      fileOf("main.cjs", ECHO),
      "--problem",
      problem,
      "--html",
      "page.html",
      "--gradescope",
      "results.json",
    ],
    "",
    { cwd: out },
  );
  expect(
    [stdout, read(out, "page.html"), read(out, "results.json")].map((text) =>
      /CLASSIFIED|HIDDEN/.test(text),
    ),
  ).toEqual([true, false, false]);
  expect(JSON.parse(read(out, "results.json"))).toMatchObject({
    score: 0,
    output: expect.stringContaining("Fix this next"),
    tests: [
      { name: "sample/1", status: "passed", visibility: "visible" },
      { name: "secret/1", status: "failed", visibility: "hidden" },
    ],
  });
});

test("a sample is shown to the student, even where a secret test has the same script", () => {
  const problem = folderOf({
    "data/sample/1.in": "question",
    "data/sample/1.ans": "ANSWER",
    "data/secret/1.in": "question",
    "data/secret/1.ans": "ANSWER",
  });
  const page = path.join(scratch(), "page.html");
  judge(["check", fileOf("main.cjs", ECHO), "--problem", problem, "--html", page]);
  expect(read(page)).toContain("ANSWER");
});

test("the class page has agreement against the tests, and copies that differ only in comments and spacing", () => {
  const folder = folderOf({
    "ann.cjs": 'console.log("a b")',
    "bob.cjs": '// my own work\nconsole . log( "a b" )',
    "cat.cjs": "console.log(['a', 'b'].join(' '))",
    "dan.cjs": 'console.log("ab")',
  });
  const html = path.join(scratch(), "class.html");
  const { stderr } = judge(["grade", folder, "--tests", echoTests("ab"), "--html", html]);
  expect(stderr).toMatch(
    /\d of \d students print .* is expected, on 1\..*\nIdentical but for comments and spacing: ann, bob\n$/,
  );
  expect(read(html)).toMatch(
    /3 of 4 print <code>a b<\/code> where <code>ab<\/code> is expected \(line 1 of 1\)/,
  );
});

testWith("python3", "--version")("what a student prints cannot add to the JUnit report", () => {
  const xml = path.join(scratch(), "class.xml");
  judge([
    "grade",
    folderOf({ "ann.cjs": 'console.log("a]]>b]]><testcase/>c")' }),
    "--tests",
    echoTests("a"),
    "--junit",
    xml,
  ]);
  const count =
    "import sys, xml.etree.ElementTree as E; r = E.parse(sys.argv[1]); print(len(r.findall('.//testcase')), 'a]]>b]]><testcase/>c' in r.find('.//failure').text)";
  expect(spawnSync("python3", ["-c", count, xml], { encoding: "utf8" }).stdout.trim()).toBe(
    "2 True",
  );
});

test.each([
  [["--csv", "new/"], /this is a folder/],
  [["--csv", "x", "--html", "./x"], /--html would overwrite --csv/],
  [["--gradebook", "in.csv", "--gradebook-out", "in.csv"], /would overwrite --gradebook/],
  [["--gradebook", "in.csv"], /go together/],
  [["--extract", "."], /new or empty folder/],
])("%j is refused before anybody is graded", (flags, message) => {
  const result = judge(["grade", folderOf({ "ann.cjs": ECHO }), ...flags], "", {
    cwd: folderOf({ "in.csv": "", "notes.txt": "mine" }),
  });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

onPosix("one report that fails does not drop the others", () => {
  const html = path.join(scratch(), "class.html");
  const { status, stderr } = judge([
    "grade",
    folderOf({ "ann.cjs": ECHO }),
    "--tests",
    echoTests("a"),
    "--csv",
    "/dev/full",
    "--html",
    html,
  ]);
  expect(status).toBe(2);
  expect(stderr).toEqual(expect.stringContaining("/dev/full: the disk is full"));
  expect(existsSync(html)).toBe(true);
});

test("a rerun marks only what changed, and only grade remembers", () => {
  const log = fileOf("log", "");
  const logging = (name) =>
    `require("fs").appendFileSync(${JSON.stringify(log)}, "${name}"); ${ECHO}`;
  const folder = folderOf({ "ann.cjs": logging("a"), "bob.cjs": logging("b") });
  const tests = ["--tests", echoTests("word")];
  const marks = path.join(process.env.GAMES_HOME, "marks");
  function whoRuns(...flags) {
    writeFileSync(log, "");
    // The log lies outside a solution's folder.
    expect(judge(["grade", folder, ...tests, "--no-sandbox", ...flags]).stdout).toMatch(
      /^ann +100.*\nbob +100/,
    );
    return [...read(log)].sort().join("");
  }
  judge(["check", path.join(folder, "ann.cjs"), ...tests]);
  expect(existsSync(marks)).toBe(false);
  expect([
    whoRuns(),
    whoRuns("--jobs", "1"),
    whoRuns("--fresh"),
    whoRuns("--time-limit", "5"),
  ]).toEqual(["ab", "", "ab", "ab"]);
  appendFileSync(path.join(folder, "bob.cjs"), "\n");
  expect(whoRuns()).toBe("b");
  for (const name of readdirSync(marks)) {
    writeFileSync(path.join(marks, name), read(marks, name).replace('"score":100', '"score":1'));
  }
  expect(whoRuns()).toBe("ab");
  appendFileSync(path.join(tests[1], "1.in"), "\n");
  expect(whoRuns()).toBe("ab");
});

onPosix("a judge-error is never remembered, and a changed wrapper is noticed", () => {
  const broken = fileOf("broken", "");
  const wrapper = fileOf("wrap.sh", `[ -s "${broken}" ] && exit 1; exec "$@"`);
  const flags = [
    "grade",
    folderOf({ "ann.cjs": ECHO }),
    "--tests",
    echoTests("a"),
    "--wrap",
    `sh "${wrapper}"`,
  ];
  writeFileSync(broken, "yes");
  expect(judge(flags).status).toBe(2);
  writeFileSync(broken, "");
  expect(judge(flags).stdout).toMatch(/accepted/);
  writeFileSync(wrapper, "exit 1");
  expect(judge(flags).status).toBe(2);
});

onPosix("a mark is made again when a script under ~ has changed", () => {
  const home = scratch();
  const args = ["grade", folderOf({ "ann/a.txt": "", "bob/b.js": "" }), "--tests", echoTests("a")];
  const accepted = (script) => {
    writeFileSync(path.join(home, "run.sh"), script);
    const env = { ...process.env, HOME: home };
    return judge([...args, "--cmd", "sh ~/run.sh"], "", { env }).stdout.includes("accepted");
  };
  expect(accepted("echo no")).toBe(false);
  expect(accepted("cat")).toBe(true);
});

test("two submissions that fit one row of the gradebook leave it as it was, and say so", () => {
  const sheet = 'Student,ID,Exam (4)\nPoints Possible,,30\n"Lee, Ann",11,\n';
  const cwd = folderOf({ "class/Ann Lee.js": ECHO, "class/lee_ann.js": "", "in.csv": sheet });
  const flags = ["--gradebook", "in.csv", "--gradebook-out", "out.csv", "--tests", echoTests("a")];
  const { stderr } = judge(["grade", "class", ...flags], "", { cwd });
  expect([stderr, read(cwd, "out.csv")]).toEqual([
    expect.stringMatching(/^More than one submission fits.*: Lee, Ann\n$/),
    sheet,
  ]);
});

test("only the marks of an earlier run are said to be from before", () => {
  const args = ["grade", folderOf({ "a/x.js": ECHO, "b/x.js": ECHO }), "--tests", echoTests("a")];
  const note = () => /\d of 2 had been/.exec(judge([...args, "--jobs", "1"]).stderr)?.[0];
  expect([note(), note()]).toEqual([undefined, "2 of 2 had been"]);
});

test("a scored test of --tests is disguised by the built-in reference", () => {
  const script = "AddPlayer Beginner Quixote\nAddPlayer Beginner Quixote\nExit\n";
  const tests = folderOf({ "1.in": script, "1.out": judge([], script).stdout });
  const solution = folderOf(example("monsters-javascript", ["already exists", "exists"]));
  const results = path.join(scratch(), "results.json");
  judge(["check", solution, ...PATIENT, "--tests", tests, "--gradescope", results]);
  expect(JSON.parse(read(results)).output).toContain(
    "  AddPlayer Beginner Ada\n> AddPlayer Beginner Ada\n  Exit\n",
  );
  expect(read(results)).not.toContain("Quixote");
});

test("grade says how many got no example, and --show-tests gives them one", () => {
  const cwd = folderOf({
    "class/ann.cjs": "",
    "class/bob.cjs": 'console.log("HIDDEN\\nHIDDEN")',
  });
  const args = [
    "grade",
    "class",
    "--tests",
    folderOf({ "1.in": "Add CLASSIFIED\nEnd", "1.out": "HIDDEN\nHIDDEN" }),
    "--feedback",
    "pages",
  ];
  expect(judge(args, "", { cwd }).stderr).toMatch(/^1 of 2 got no failing script .*--show-tests/);
  expect(read(cwd, "pages/ann.html")).not.toContain("CLASSIFIED");
  expect(judge([...args, "--show-tests"], "", { cwd }).stderr).not.toContain("no failing script");
  expect(read(cwd, "pages/ann.html")).toContain("CLASSIFIED");
});

test("--json prints each student's result, as check does", () => {
  const [folder, tests] = [folderOf({ "ann.cjs": ECHO, "bob.cjs": "" }), echoTests("a")];
  const { students, ...rest } = JSON.parse(
    judge(["grade", folder, "--tests", tests, "--json"]).stdout,
  );
  expect(rest).toEqual({ problem: "monsters", total: 2, notes: [] });
  expect(students).toMatchObject([
    { student: "ann", score: 100 },
    { student: "bob", score: 0 },
  ]);
  const alone = judge(["check", path.join(folder, "bob.cjs"), "--tests", tests, "--json"]);
  expect(students[1]).toMatchObject(JSON.parse(alone.stdout));
});

test("a submission that cannot be opened still gives Gradescope a file that says why", () => {
  const results = path.join(scratch(), "results.json");
  const { status } = judge(["check", fileOf("exam.rar", "Rar!"), "--gradescope", results]);
  expect(status).toBe(2);
  expect(JSON.parse(read(results))).toMatchObject({
    score: 0,
    output: expect.stringContaining("RAR archive"),
  });
});

test("feedback for Canvas opens under the name of the student's own file", () => {
  const cwd = folderOf({
    "class/ann_1_7_exam.zip": zipBytes({ "a.cjs": ECHO }),
    "class/bob_2_8_main.cjs": ECHO,
  });
  judge(["grade", "class", "--tests", echoTests("a"), "--feedback", "pages"], "", { cwd });
  expect(
    Object.keys(unzipSync(readFileSync(path.join(cwd, "pages/ann_1_7_feedback.zip")))),
  ).toEqual(["feedback.html"]);
  expect(read(cwd, "pages/bob_2_8_feedback.txt")).toMatch(/^bob: monsters\n\naccepted/);
});

test("a sheet and feedback for Moodle come with the order in which to upload them", () => {
  const cwd = folderOf({
    "class/ann.cjs": ECHO,
    "in.csv": "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ann,,6",
  });
  const flags = ["--gradebook", "in.csv", "--gradebook-out", "out.csv", "--feedback", "pages.zip"];
  expect(
    judge(["grade", "class", "--tests", echoTests("a"), ...flags], "", { cwd }).stderr,
  ).toMatch(/^In Moodle, upload the sheet first.*tick "Allow updating/);
});
