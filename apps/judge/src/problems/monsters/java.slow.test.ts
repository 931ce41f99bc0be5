import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import {
  check,
  echoTests,
  example,
  folderOf,
  mapFiles,
  messages,
  oneTest,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { judge, scratch } from "../../judge.test-support.js";
import { checkZip, exam, withJava } from "./exam.test-support.js";

withJava(
  "clutter, CRLF and Windows-1251 comments cost nothing, and what the online judge minds is said",
  () => {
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
    const result = checkZip({ ...saved, ...clutter });
    expect([result.verdict, ...messages(result)]).toEqual([
      "accepted",
      expect.stringMatching(/^warning: .*reads only UTF-8/),
      expect.stringMatching(/^warning: .*will try to compile core\/\._Main.java,/),
      expect.stringMatching(/^warning: left out out\/Main.java: a second copy/),
    ]);
  },
);

withJava("a wrapping folder and a byte order mark get warnings, and --pack mends both", () => {
  const packed = path.join(scratch(), "upload.zip");
  const result = checkZip(
    mapFiles(exam(), (name, text) => [`Exam/src/${name}`, `\ufeff${text}`]),
    "--pack",
    packed,
  );
  expect([result.verdict, ...messages(result)]).toEqual([
    "accepted",
    expect.stringMatching(/^warning: the sources are inside Exam\/src\/.*zip the contents/),
    expect.stringMatching(/^warning: .*byte order mark/),
  ]);
  expect(check(packed, ...oneTest())).toMatchObject({ verdict: "accepted", findings: [] });
});

withJava("no Main is an error where the tests need one, and of two the course's is run", () => {
  const { "Main.java": main, ...rest } = exam();
  expect(messages(checkZip(rest))).toEqual([
    expect.stringMatching(/^error: there is no class Main/),
  ]);
  const twice = checkZip({ ...exam(), "old/Main.java": `package old;\n${main}` });
  expect(twice).toMatchObject({ verdict: "accepted", ran: { entry: "Main.java" } });
});

withJava(
  "ordinary Java runs: any names, data files, resources, and an exit status of its own",
  () => {
    const source = `public class Игра { public static void main(java.lang.String[] args) throws Exception {
    new java.io.FileReader("data.txt"); Игра.class.getResourceAsStream("/words.txt").close();
    System.out.println(new java.util.Scanner(System.in).next()); System.exit(3); } }`;
    const folder = folderOf({ "src/Игра.java": source, "data.txt": "", "resources/words.txt": "" });
    expect(check(folder, ...echoTests("Я"))).toMatchObject({ verdict: "accepted", findings: [] });
  },
);

withJava("the lab's own driver, with its two Scanners, gets its input", () => {
  const driver = readFileSync(
    new URL(
      "../../../../../apps/judge/src/problems/board-games/supplied/GameDriver.java",
      import.meta.url,
    ),
  );
  const tests = scratch();
  judge(["generate", "--problem", "board-games", "--out", tests, "--count", "1"]);
  const folder = folderOf({ ...example("board-games-java"), "labs/lab5/GameDriver.java": driver });
  expect(check(folder, "--problem", "board-games", "--tests", tests).verdict).toBe("accepted");
});

withJava("a class imported from the wrong package is pointed to", () => {
  const result = checkZip(
    exam(["core.ManagerControllerImpl;", "core.interfaces.ManagerControllerImpl;"]),
  );
  expect(messages(result)[0]).toContain("hint: import core.ManagerControllerImpl;");
});

withJava("a second project in the zip is not taken for the solution", () => {
  const result = checkZip({
    ...mapFiles(exam(), (name, text) => [`Exam/${name}`, text]),
    "Cars/park/Car.java": "package park; class Car {}",
  });
  expect(messages(result)).toEqual([
    expect.stringMatching(/zip the contents of Exam\//),
    expect.stringMatching(/left out Cars\/park\/Car.java: it is apart from the solution/),
  ]);
});

withJava("a solution to the other problem is told of --problem first", () => {
  expect(messages(check(folderOf(example("board-games-java")))).slice(0, 2)).toEqual([
    expect.stringMatching(/^error: none of this problem's classes is here.*--problem/),
    expect.stringMatching(/^error: there is no class Main/),
  ]);
});

withJava(
  "the lab's classes need not be public, and a crash on a move that the statement leaves open is a warning",
  () => {
    const lab = example(
      "board-games-java",
      ["public class", "class"],
      [
        "if (!isValidMove(move)) {",
        "if (Integer.parseInt(move.substring(0, 1)) < 0 || !isValidMove(move)) {",
      ],
    );
    expect(messages(checkZip(lab, "--problem", "board-games"))).toEqual([
      expect.stringMatching(
        /^warning: .*"junk".* but LineGame.java:\d+ throws NumberFormatException/,
      ),
    ]);
  },
);
