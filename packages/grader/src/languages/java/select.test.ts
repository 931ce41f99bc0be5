import path from "node:path";
import { expect, test } from "vitest";
import { example, mapFiles, messages } from "../../grader.test-support.js";
import { scanSource } from "./scan.js";
import { selectSources } from "./select.js";

const exam = (folder) => mapFiles(example("monsters-java"), (name, text) => [folder + name, text]);
const EXAM_STRUCTURE = {
  entry: { name: "Main", package: "" },
  classes: Object.keys(exam(""))
    .filter((file) => file.includes("/"))
    .map((file) => ({
      name: path.posix.basename(file, ".java"),
      package: path.posix.dirname(file).replaceAll("/", "."),
    })),
};
const MAIN = "public static void main(String[] args) {}";

function select(files) {
  const bytes = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const selection = selectSources(bytes, {
    problem: { structure: EXAM_STRUCTURE },
    keywords: new Set(["AddPlayer"]),
  });
  const names = (sources) => sources.map(({ file }) => file);
  return {
    files: names(selection.sources),
    mains: names(selection.mains),
    said: messages(selection),
  };
}

const VICE_CITY = {
  "Vice/Main.java": `import models.players.BasePlayer; class Main { BasePlayer tommy; ${MAIN} }`,
  "Vice/models/players/BasePlayer.java": "package models.players; public class BasePlayer { broken",
};

test.each([
  ["another exam", "Exam/src/", VICE_CITY, /left out Vice\/Main.java, .*apart from the solution/],
  ["another exam inside it", "", VICE_CITY, /left out Vice\/Main.java/],
  ["a build's copy", "src/", exam("out/production/"), /left out out\/production\/.*second copy/],
  [
    "a backup beside it",
    "Solution/",
    exam("Backup/"),
    /two solutions here, and the one in Solution\/ was marked/,
  ],
  ["an older copy inside it", "", exam("old/"), /left out old\/.*second copy/],
  [
    "unit tests",
    "",
    { "GameTest.java": "import org.junit.Test; class GameTest {}" },
    /GameTest.java: unit tests/,
  ],
])("the solution is told from %s", (_, folder, others, said) => {
  expect(select({ ...others, ...exam(folder) })).toEqual({
    files: Object.keys(exam(folder)),
    mains: [`${folder}Main.java`],
    said: [expect.stringMatching(said)],
  });
});

test("without the problem's classes, the project's own word chooses the program, or else its words do", () => {
  const programs = {
    "a/Main.java": `class Main { ${MAIN} }`,
    "b/Game.java": `class Game { String command = "AddPlayer"; ${MAIN} }`,
  };
  expect(select(programs).mains).toEqual(["b/Game.java"]);
  expect(select({ ...programs, "pom.xml": "<mainClass>Main</mainClass>" }).mains).toEqual([
    "a/Main.java",
  ]);
});

test.each([
  ["public class A { public static void main(java.lang.String[] a) {} }", "A"],
  ["class B {} class Игра { static public void main(final String... a) {} }", "Игра"],
  ['@Uses(A.class) class A { String s = "}"; /* void main(String[] a) */ }', undefined],
  ["class A { class B { static void main(String[] a) {} } void main(int n) {} }", undefined],
])("the main class of %s is %s", (text, mainClass) => {
  expect(scanSource("A.java", text).mainClass).toBe(mainClass);
});

// Quadratic time on any of these would take hours, and so run into the limit that is there for hangs.
test.each(["\n", " ", "package ", "import ", "/*", '"', "\\", "void main("])(
  "millions of %j are read at once",
  (filler) => {
    expect(
      select({ "Main.java": `class Main { ${MAIN} }${filler.repeat(2e6 / filler.length)}` }).mains,
    ).toEqual(["Main.java"]);
  },
);

test("a main outside any class makes the file a class, unless a brace is in the wrong place", () => {
  const compact = scanSource("Sum.java", `${MAIN} record Pair(int a) {}`);
  expect(compact).toMatchObject({ isCompact: true, mainClass: "Sum", properName: "Sum.java" });
  expect(scanSource("Sum.java", `public class Sum { } ${MAIN} }`).isCompact).toBe(false);
});
