import { expect, test } from "vitest";
import { check, echoTests, fileOf, folderOf, messages, testWith } from "../grader.test-support.js";

const withPython = testWith("python3", "--version");
const PY = "import sys\nprint(sys.stdin.read())\n";
const JS = 'console.log(require("fs").readFileSync(0, "utf8"))';

async function ran(files) {
  const result = await check(folderOf(files), { tests: echoTests("a") });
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
])("Python runs from %s", async (entry, files) => {
  expect(await ran(files)).toBe(entry);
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
])("JavaScript runs from %s", async (entry, files) => {
  expect(await ran(files)).toBe(entry);
});

test("two programs that nothing tells apart are not guessed between", async () => {
  expect(await ran({ "a.js": JS, "b.js": JS })).toEqual([
    expect.stringMatching(/unclear which file to run: a.js, b.js/),
  ]);
});

withPython("--encoding reads both a source and the tests", async () => {
  const greek = (text) => Buffer.from(text.replace("α", "\xe1"), "latin1");
  const tests = folderOf({ "1.in": greek("α"), "1.out": "αα" });
  const program = fileOf("main.py", greek('print(input() + "α")'));
  expect((await check(program, { tests, encoding: "windows-1253" })).score).toBe(100);
});

withPython("a notebook is run as its code cells, and a broken one is named", async () => {
  const cells = [
    { cell_type: "markdown", source: "# Homework" },
    { cell_type: "code", source: ["%load_ext x\n", "! pip install x\n", "pip install x"] },
    { cell_type: "code", source: 'note = """\n%d"""\nword = input()' },
    { cell_type: "code", source: "%time print(word)" },
  ];
  expect(await ran({ "Lab 1.ipynb": JSON.stringify({ cells }) })).toBe("Lab 1.py");
  const shown = [{ cell_type: "code", source: "input()" }];
  expect(await ran({ "a.ipynb": JSON.stringify({ cells: shown }) })).toEqual([
    expect.stringContaining("use print()"),
  ]);
  expect(await ran({ "a.ipynb": '{"cells": [' })).toEqual([
    expect.stringMatching(/a.ipynb: this is not a whole notebook/),
  ]);
});
