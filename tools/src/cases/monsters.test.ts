import { expect, test } from "vitest";
import { JUDGE } from "../paths.js";
import { casePath, listCases, readCase, run } from "./run.test-support.js";

test.each(listCases("monsters", /\.in\.txt$/))("monsters/%s", (name) => {
  const stdout = readCase("monsters", name.replace(".in.", ".out."));
  expect(run(JUDGE, [], readCase("monsters", name))).toMatchObject({ status: 0, stdout });
});

test.each(listCases("saved-forms", /^same-/))("saved-forms/%s", (name) => {
  const stdout = readCase("saved-forms", "expected.out.txt");
  expect(run(JUDGE, [casePath("saved-forms", name)])).toMatchObject({
    status: 0,
    stdout,
    stderr: "",
  });
});

test.each([
  ["message-cyrillic-letter.txt", 1, /^line 6: .*Cyrillic/],
  ["message-windows-1251.txt", 2, /^line 1: .*--encoding/],
])("saved-forms/%s", (name, status, message) => {
  const result = run(JUDGE, [casePath("saved-forms", name)]);
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
});
