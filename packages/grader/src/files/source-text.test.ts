import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  check,
  checkIn,
  echoTests,
  fileOf,
  folderOf,
  testWith,
} from "../grader.test-support.js";
import { judge, scratch } from "../../../../apps/judge/src/judge.test-support.js";
import { readSource } from "./source-text.js";

const bytes = (text) => Buffer.from(text, "latin1");
/** "Да" in Windows-1251. */
const YES = "\xc4\xe0";

test.each([
  ["a.java", `int a; // ${YES}`, "int a; // ??", "comments"],
  ["a.cs", `/* ${YES}\x85 */ int a;`, "/* ??? */ int a;", "comments"],
  ["a.c", "// \x95\\\nint a;", "// ??\nint a;", "comments"],
  ["a.py", `a = 1 # ${YES}`, "a = 1 # ??", "comments"],
  ["a.js", `"\xc3\xa9" // ${YES}`, '"é" // ??', "comments"],
  ["a.js", `\xef\xbb\xbfa // ${YES}`, "a // ??", "comments"],
  ["a.java", `"http://${YES}"`, expect.any(String), "code"],
  ["a.js", `\`\n// ${YES}\``, expect.any(String), "code"],
  ["a.py", `"""\n# ${YES}"""`, expect.any(String), "code"],
  ["a.py", `a // ${YES}`, expect.any(String), "code"],
])("in %s, %j is read with no code page", (file, source, text, unread) => {
  expect(readSource(file, bytes(source))).toEqual({ text, unread });
});

test("a code page does not spoil UTF-8 code that has an old comment", () => {
  expect(readSource("a.js", bytes(`"\xc3\xa9" // ${YES}`), "cp1251").text).toBe('"é" // ??');
});

describe("a solution in a code page", () => {
  const solution = (code) => fileOf("main.cjs", bytes(code));

  test("loses nothing for a comment, whether it is right or wrong", () => {
    const commented = solution(`console.log("a") // ${YES}`);
    expect(check(commented, ...echoTests("a", "b")).score).toBe(50);
  });

  test("gets its mark where the tests have no such letters", () => {
    expect(check(solution(`"${YES}"; console.log("a")`), ...echoTests("a", "b")).score).toBe(50);
  });

  test("gets no mark where its letters matter, until the code page is named", () => {
    const printing = solution(`\nconsole.log("${YES}")`);
    const { score, stderr } = checkIn({}, printing, ...echoTests("Да"));
    expect(score).toBeNull();
    expect(stderr).toMatch(/main.cjs:2: .* as UTF-8, or name its code page with --encoding\n$/);
    expect(check(printing, ...echoTests("Да"), "--encoding", "windows-1251").score).toBe(100);
  });

  test("is read in the code page that the problem names", () => {
    const problem = folderOf({
      "grading.yaml": bytes(`encoding: windows-1251 # ${YES}`),
      "data/secret/1.in": "",
      "data/secret/1.ans": bytes(YES),
    });
    expect(check(solution(`console.log("${YES}")`), "--problem", problem).score).toBe(100);
  });

  test("is extracted byte for byte", () => {
    const source = bytes(`console.log("a") // ${YES}`);
    const out = path.join(scratch(), "out");
    judge(["grade", folderOf({ "ann.cjs": source }), ...echoTests("a"), "--extract", out]);
    expect(readFileSync(path.join(out, "ann/ann.cjs"))).toEqual(source);
  });

  test("is packed only with the letters that it has", () => {
    const main = (body) =>
      fileOf("Main.java", bytes(`class Main { public static void main(String[] a) { ${body} } }`));
    const zip = path.join(scratch(), "up.zip");
    const pack = (body, ...flags) =>
      judge(["check", main(body), ...echoTests("a"), "--pack", zip, ...flags]).stderr;
    expect(pack(`String s = "${YES}";`)).toMatch(/--pack cannot read Main.java:1: .*--encoding/);
    expect(pack(`/* ${YES} */`)).toMatch(/"\?" stands for .* comments of Main.java/);
    pack(`String s = "${YES}";`, "--encoding", "windows-1251");
    expect(Buffer.from(unzipSync(readFileSync(zip))["Main.java"]).toString()).toContain('"Да"');
  });
});

testWith("gcc", "--version").each([
  ["UTF-8", Buffer.from('#include <stdio.h>\nint main() { puts("5 €"); }')],
  ["that code page", bytes('#include <stdio.h>\nint main() { puts("5 \x80"); }')],
])("a euro sign in a test of Windows-1252 is printed by C in %s", (_, source) => {
  const tests = folderOf({ "1.in": "", "1.out": bytes("5 \x80\n") });
  const flags = ["--tests", tests, "--encoding", "windows-1252"];
  expect(check(fileOf("main.c", source), ...flags).score).toBe(100);
});
