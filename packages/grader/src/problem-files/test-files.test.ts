import { expect, test } from "vitest";
import { folderOf } from "../grader.test-support.js";
import { readTests } from "./test-files.js";

test.each([
  ["a.in.txt", "a.out.txt", false],
  ["a.in", "a.ans", false],
  ["in.1", "out.1", false],
  ["tests/in/1.txt", "tests/out/1.txt", false],
  ["in/a.in", "out/a.out", false],
  ["input/input01.txt", "output/output01.txt", false],
  ["Test.001.IN.txt", "test.001.out.TXT", false],
  ["t.100.in", "t.100.sol", false],
  ["set_1.in", "set_1.out", false],
  ["t.000.001.in.txt", "t.000.001.out.txt", true],
  ["t.00.in", "t.00.sol", true],
  ["t_et_1.in", "t_et_1.out", true],
])("%s goes with %s; a sample: %s", async (input, output, sample) => {
  const folder = folderOf({ [input]: "question\r\n", [output]: "answer", "README.md": "" });
  expect(await readTests(folder)).toMatchObject([
    { input: "question\n", expected: "answer", sample },
  ]);
});

test("a code page is read when it is named, and asked for when it is not", async () => {
  const folder = folderOf({ "a.in": Buffer.from([0xc0, 0xed, 0xe0]), "a.out": "Ана" });
  await expect(readTests(folder)).rejects.toThrow(/a\.in: it is not UTF-8.*--encoding/);
  expect(await readTests(folder, "windows-1251")).toMatchObject([
    { input: "Ана", expected: "Ана" },
  ]);
});
