import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  echoTests,
  example,
  fileOf,
  folderOf,
  graderOf,
  mapFiles,
  messages,
  ONE_TEST,
  scratch,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../../judge.test-support.js";
import { boardGames } from "../board-games/problem.js";
import { checkExam, checkZip, exam, withJava } from "./exam.test-support.js";
import { monsters } from "./problem.js";

withJava(
  "clutter, CRLF and Windows-1251 comments cost nothing, and what the online judge minds is said",
  async () => {
    const saved = mapFiles(exam(), (name, text) => [
      name,
      Buffer.from(`// \xcc\xe0\xf0\xe8\xff\n${text}`.replaceAll("\n", "\r\n"), "latin1"),
    ]);
    const clutter = {
      "__MACOSX/._Main.java": "\0",
      ".DS_Store": "",
      ".idea/Main.java": "?",
      "out/Main.class": "stale",
      "out/Main.java": saved["Main.java"],
      "notes.txt": "",
      "core/._Main.java": "\0",
    };
    const result = await checkZip({ ...saved, ...clutter });
    expect([result.verdict, ...messages(result)]).toEqual([
      "accepted",
      expect.stringMatching(/^warning: .*reads only UTF-8/),
      expect.stringMatching(/^warning: .*will try to compile core\/\._Main.java,/),
      expect.stringMatching(/^warning: left out out\/Main.java: a second copy/),
    ]);
  },
);

withJava(
  "a wrapping folder and a byte order mark get warnings, and --pack fixes both",
  async () => {
    const files = mapFiles(exam(), (name, text) => [`Exam/src/${name}`, `\ufeff${text}`]);
    const result = await checkZip(files);
    expect([result.verdict, ...messages(result)]).toEqual([
      "accepted",
      expect.stringMatching(/^warning: the sources are inside Exam\/src\/.*zip the contents/),
      expect.stringMatching(/^warning: .*byte order mark/),
    ]);
    const { zip } = await (await graderOf({ problem: monsters })).pack(folderOf(files));
    expect(await checkExam(fileOf("upload.zip", zip), { tests: ONE_TEST })).toMatchObject({
      verdict: "accepted",
      findings: [],
    });
  },
);

withJava(
  "no Main is an error where the tests need one, and of two the course's is run",
  async () => {
    const { "Main.java": main, ...rest } = exam();
    expect(messages(await checkZip(rest))).toEqual([
      expect.stringMatching(/^error: there is no class Main/),
    ]);
    const twice = await checkZip({ ...exam(), "old/Main.java": `package old;\n${main}` });
    expect(twice).toMatchObject({ verdict: "accepted", ran: { entry: "Main.java" } });
  },
);

withJava(
  "ordinary Java runs: any names, data files, resources, and an exit status of its own",
  async () => {
    const source = `public class Игра { public static void main(java.lang.String[] args) throws Exception {
    new java.io.FileReader("data.txt"); Игра.class.getResourceAsStream("/words.txt").close();
    System.out.println(new java.util.Scanner(System.in).next()); System.exit(3); } }`;
    const folder = folderOf({ "src/Игра.java": source, "data.txt": "", "resources/words.txt": "" });
    expect(await checkExam(folder, { tests: echoTests("Я") })).toMatchObject({
      verdict: "accepted",
      findings: [],
    });
  },
);

withJava("the lab's own driver, with its two Scanners, gets its input", async () => {
  const driver = readFileSync(
    new URL(
      "../../../../../apps/judge/src/problems/board-games/supplied/GameDriver.java",
      import.meta.url,
    ),
  );
  const tests = scratch();
  judge(["generate", "--problem", "board-games", "--out", tests, "--count", "1"]);
  const folder = folderOf({ ...example("board-games-java"), "labs/lab5/GameDriver.java": driver });
  expect((await checkExam(folder, { problem: boardGames, tests })).verdict).toBe("accepted");
});

withJava("a class imported from the wrong package is pointed to", async () => {
  const result = await checkZip(
    exam(["core.ManagerControllerImpl;", "core.interfaces.ManagerControllerImpl;"]),
  );
  expect(messages(result)[0]).toContain("hint: import core.ManagerControllerImpl;");
});

withJava("a second project in the zip is not taken for the solution", async () => {
  const result = await checkZip({
    ...mapFiles(exam(), (name, text) => [`Exam/${name}`, text]),
    "Cars/park/Car.java": "package park; class Car {}",
  });
  expect(messages(result)).toEqual([
    expect.stringMatching(/zip the contents of Exam\//),
    expect.stringMatching(/left out Cars\/park\/Car.java: it is apart from the solution/),
  ]);
});

withJava("a solution to the other problem is told of --problem first", async () => {
  expect(messages(await checkExam(folderOf(example("board-games-java")))).slice(0, 2)).toEqual([
    expect.stringMatching(/^error: none of this problem's classes is here.*--problem/),
    expect.stringMatching(/^error: there is no class Main/),
  ]);
});

withJava(
  "the lab's classes need not be public, and a crash on a move that the statement leaves open is a warning",
  async () => {
    const lab = example(
      "board-games-java",
      ["public class", "class"],
      [
        "if (!isValidMove(move)) {",
        "if (Integer.parseInt(move.substring(0, 1)) < 0 || !isValidMove(move)) {",
      ],
    );
    expect(messages(await checkZip(lab, { problem: boardGames }))).toEqual([
      expect.stringMatching(
        /^warning: .*"junk".* but LineGame.java:\d+ throws NumberFormatException/,
      ),
    ]);
  },
);
