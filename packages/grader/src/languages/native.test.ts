import { expect } from "vitest";
import { check, echoTests, folderOf, messages, testWith } from "../grader.test-support.js";

testWith("gcc", "--version")(
  "C is built once from all its files, and a compile error has its line",
  async () => {
    const files = {
      "work/main.c": '#include "echo.h"\nint main(void) { echo(); }',
      "work/echo.h": "void echo(void);",
      "work/echo.c": "#include <stdio.h>\nvoid echo(void) { putchar(getchar()); }",
    };
    expect(await check(folderOf(files), { tests: echoTests("a") })).toMatchObject({
      score: 100,
      ran: { language: "C", entry: "work/main.c" },
    });
    expect(
      messages(
        await check(folderOf({ ...files, "work/echo.c": "\noops" }), { tests: echoTests("a") }),
      ),
    ).toEqual([expect.stringMatching(/^error: work\/echo.c:2:/)]);
  },
);
