import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  check,
  echoTests,
  fileOf,
  folderOf,
  gradeAll,
  graderOf,
  markOf,
  scratch,
  testWith,
} from "../grader.test-support.js";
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

  test("loses nothing for a comment, whether it is right or wrong", async () => {
    const commented = solution(`console.log("a") // ${YES}`);
    expect((await check(commented, { tests: echoTests("a", "b") })).score).toBe(50);
  });

  test("gets its mark where the tests have no such letters", async () => {
    expect(
      (await check(solution(`"${YES}"; console.log("a")`), { tests: echoTests("a", "b") })).score,
    ).toBe(50);
  });

  test("gets no mark where its letters matter, until the code page is named", async () => {
    const printing = solution(`\nconsole.log("${YES}")`);
    const { score, fault } = await markOf(printing, { tests: echoTests("Да") });
    expect(score).toBeNull();
    expect(fault).toMatch(/main.cjs:2: .* as UTF-8, or name its code page with --encoding$/);
    expect(
      (await check(printing, { tests: echoTests("Да"), encoding: "windows-1251" })).score,
    ).toBe(100);
  });

  test("is read in the code page that the problem names", async () => {
    const problem = folderOf({
      "grading.yaml": bytes(`encoding: windows-1251 # ${YES}`),
      "data/secret/1.in": "",
      "data/secret/1.ans": bytes(YES),
    });
    expect((await check(solution(`console.log("${YES}")`), { problem })).score).toBe(100);
  });

  test("is extracted byte for byte", async () => {
    const source = bytes(`console.log("a") // ${YES}`);
    const extract = path.join(scratch(), "out");
    await gradeAll(folderOf({ "ann.cjs": source }), { tests: echoTests("a"), extract });
    expect(readFileSync(path.join(extract, "ann/ann.cjs"))).toEqual(source);
  });

  test("is packed only with the letters that it has", async () => {
    async function pack(body, encoding) {
      const source = bytes(`class Main { public static void main(String[] a) { ${body} } }`);
      return (await graderOf({ encoding })).pack(fileOf("Main.java", source));
    }
    await expect(pack(`String s = "${YES}";`)).rejects.toThrow(
      /--pack cannot read Main.java:1: .*--encoding/,
    );
    expect((await pack(`/* ${YES} */`)).withLostComments).toEqual(["Main.java"]);
    const { zip } = await pack(`String s = "${YES}";`, "windows-1251");
    expect(Buffer.from(unzipSync(zip)["Main.java"]).toString()).toContain('"Да"');
  });
});

testWith("gcc", "--version").each([
  ["UTF-8", Buffer.from('#include <stdio.h>\nint main() { puts("5 €"); }')],
  ["that code page", bytes('#include <stdio.h>\nint main() { puts("5 \x80"); }')],
])("a euro sign in a test of Windows-1252 is printed by C in %s", async (_, source) => {
  const tests = folderOf({ "1.in": "", "1.out": bytes("5 \x80\n") });
  const options = { tests, encoding: "windows-1252" };
  expect((await check(fileOf("main.c", source), options)).score).toBe(100);
});
