import { expect, test } from "vitest";
import {
  check,
  checkIn,
  echoTests,
  example,
  fileOf,
  folderOf,
  mapFiles,
  messages,
  oneTest,
  testWith,
} from "../grader.test-support.js";

const withPython = testWith("python3", "--version");
const PY = "import sys\nprint(sys.stdin.read())\n";
const JS = 'console.log(require("fs").readFileSync(0, "utf8"))';

function ran(files, ...flags) {
  const result = check(folderOf(files), ...echoTests("a"), ...flags);
  return result.verdict === "accepted" ? result.ran.entry : messages(result);
}

withPython.each([
  ["MAIN.PY", { "MAIN.PY": PY }],
  ["echo.py", { "echo.py": PY, "test_echo.py": "", "setup.py": "", "tests/main.py": "" }],
  ["echo.py", { "echo.py": PY, "env/pyvenv.cfg": "", "env/lib/tool/main.py": "input()" }],
  ["run.py", { "run.py": "from words import echo", "words.py": `${PY}echo = 0` }],
  [
    "work/main.py",
    { "work/main.py": `open("data.json")\n${PY}`, "work/data.json": "", "README.md": "" },
  ],
  ["src/main.py", { "src/main.py": `open("data.json")\n${PY}`, "data.json": "" }],
  [
    "game/__main__.py",
    { "game/__main__.py": "from . import words", "game/words.py": PY, "game/__init__.py": "" },
  ],
  [
    "main.py",
    {
      "main.py": "from game import run",
      "game/__init__.py": "from .engine import run",
      "game/engine.py": `${PY}run = 0`,
    },
  ],
  ["go.py", { "go.py": "from game import (\n  engine,\n)", "game/engine.py": PY }],
  ["main.py", { "main.py": PY, "demo.py": "import main" }],
  ["echo.py", { "main.py": "print('Hi, PyCharm')", "echo.py": PY }],
  ["game/main.py", { "game/main.py": "import game.words", "game/game/words.py": PY }],
  ["game/main.py", { "game/main.py": "import game.words", "game/words.py": PY }],
  [
    "src/game/cli.py",
    {
      "pyproject.toml": '[project.scripts]\nplay = "game.cli:go"',
      "src/game/cli.py": "def go(): print(input())",
      "main.py": "input()",
    },
  ],
])("Python runs from %s", (entry, files) => {
  expect(ran(files)).toBe(entry);
});

test.each([
  ["main.js", { "main.js": 'require("./lib")', "lib/index.js": JS }],
  ["MAIN.JS", { "MAIN.JS": JS }],
  ["echo.js", { "echo.js": JS, "echo.test.js": JS, "eslint.config.js": "" }],
  ["cli.js", { "package.json": '{ "main": "cli" }', "cli.js": JS, "index.js": "readline" }],
  [
    "go.js",
    {
      "package.json": '{ "main": "lib.js", "scripts": { "start": "node go.js" } }',
      "go.js": JS,
      "lib.js": JS,
    },
  ],
  ["echo.js", { "echo.js": 'require("tool")', "node_modules/tool/index.js": JS }],
  ["echo.js", { "echo.js": JS, "Notes.java": "class Notes {}" }],
])("JavaScript runs from %s", (entry, files) => {
  expect(ran(files)).toBe(entry);
});

test("two programs that nothing tells apart are not guessed between", () => {
  expect(ran({ "a.js": JS, "b.js": JS })).toEqual([
    expect.stringMatching(/unclear which file to run: a.js, b.js/),
  ]);
});

test("of several exams, the one that fits is run, with a warning", () => {
  const exam = (folder, ...edits) =>
    mapFiles(example("monsters-javascript", ...edits), (name, text) => [`${folder}/${name}`, text]);
  const result = check(
    folderOf({ ...exam("april", ["Player", "Gun"]), ...exam("may") }),
    ...oneTest(),
  );
  expect([result.score, result.ran.entry, ...messages(result)]).toEqual([
    100,
    "may/main.mjs",
    expect.stringMatching(/^warning: .*not run: april\/main.mjs/),
  ]);
});

withPython("--encoding reads both a source and the tests", () => {
  const greek = (text) => Buffer.from(text.replace("α", "\xe1"), "latin1");
  const tests = folderOf({ "1.in": greek("α"), "1.out": "αα" });
  const program = fileOf("main.py", greek('print(input() + "α")'));
  expect(check(program, "--tests", tests, "--encoding", "windows-1253").score).toBe(100);
});

test("a function that nobody calls is told that it prints nothing", () => {
  const result = check(fileOf("main.js", "function solve(input) { console.log(input); }"));
  expect([...result.brokenRules, ...messages(result)]).toEqual([
    expect.stringMatching(/prints nothing/),
    expect.stringMatching(/nobody calls solve/),
  ]);
});

test("a program that prints the same for every test is told that it reads nothing", () => {
  expect(check(fileOf("main.js", 'console.log("Hello")')).counterexample.rule).toMatch(
    /read nothing/,
  );
});

test("writing to stderr is warned of, and costs nothing", () => {
  const result = check(fileOf("main.js", `${JS}; console.error("debug")`), ...echoTests("a"));
  expect([result.score, ...messages(result)]).toEqual([
    100,
    expect.stringMatching(/^warning: .*stderr/),
  ]);
});

test("the exam's Python edition gets no mark, rather than a zero", () => {
  expect(
    checkIn({}, folderOf({ "project/controller.py": "class Controller: pass" })),
  ).toMatchObject({
    status: 2,
    score: null,
    stderr: expect.stringMatching(/Python edition.*not graded/),
  });
});
