import { expect } from "vitest";
import {
  check,
  echoTests,
  folderOf,
  graderOf,
  markOf,
  messages,
  testWith,
} from "../grader.test-support.js";
import { plainLanguage } from "./plain.js";

const withGcc = testWith("gcc", "--version");
const withGpp = testWith("g++", "--version");
const withGo = testWith("go", "version");
const withRust = testWith("rustc", "--version");

const checkFiles = (files, options) =>
  check(folderOf(files), { tests: echoTests("a"), ...options });
async function expectAccepted(files, options) {
  const result = await checkFiles(files, options);
  expect({ fault: result.fault, said: messages(result) }).toEqual({ fault: "", said: [] });
  return result;
}

const ECHO_H = "void echo(void);";
const ECHO_C = "#include <stdio.h>\nvoid echo(void) { putchar(getchar()); }";
const calling = (include) => `#include ${include}\nint main(void) { echo(); }`;

withGcc("C is built once from all its files, and a compile error has its line", async () => {
  const files = {
    "work/main.c": calling('"echo.h"'),
    "work/echo.h": ECHO_H,
    "work/echo.c": ECHO_C,
  };
  expect((await expectAccepted(files)).ran).toMatchObject({ language: "C", entry: "work/main.c" });
  expect(messages(await checkFiles({ ...files, "work/echo.c": "\noops" }))).toEqual([
    expect.stringMatching(/^error: work\/echo.c:2:/),
  ]);
});

withGcc.each([
  [
    "a folder of headers",
    { "src/main.c": calling("<lib/echo.h>"), "include/lib/echo.h": ECHO_H, "src/echo.c": ECHO_C },
  ],
  ["a source that is included", { "main.c": calling('"echo.c"'), "echo.c": ECHO_C }],
  [
    "a draft beside it",
    { "main.c": calling('"echo.h"'), "echo.h": ECHO_H, "echo.c": ECHO_C, "draft.c": "oops" },
  ],
  [
    "a main in a comment",
    { "main.c": `${ECHO_H} int main() { echo(); }`, "io.c": `${ECHO_C} // main()` },
  ],
  [
    "a word that C23 took",
    { "main.c": "int main() { typedef int bool; bool true = getchar(); int f(); putchar(true); }" },
  ],
  [
    "a variable in a header",
    { "main.c": "int n; int main() { echo(); }", "echo.c": `int n;\n${ECHO_C}` },
  ],
  ["void main", { "main.c": '#include <stdio.h>\nvoid main() { printf("a%138s", ""); }' }],
])("C with %s is accepted", (_, files) => expectAccepted(files));

withGpp.each([
  [
    "C++20",
    {
      "a.cpp":
        '#include <cstdio>\n#include <set>\nint main() { if (std::set{1}.contains(1)) puts("a"); }',
    },
  ],
  [
    "a name that C++17 took",
    {
      "a.cpp":
        '#include <iostream>\nusing namespace std; int data; int main() { data = 1; cout << "a"; }',
    },
  ],
  [
    "ONLINE_JUDGE",
    { "a.cpp": '#include <cstdio>\nint main() {\n#ifdef ONLINE_JUDGE\nputs("a");\n#endif\n}' },
  ],
  [
    "a thread",
    {
      "a.cpp":
        '#include <cstdio>\n#include <thread>\nint main() { std::thread([] { puts("a"); }).join(); }',
    },
  ],
  [
    "a part in C",
    {
      "main.cpp": 'extern "C" {\n#include "echo.h"\n}\nint main() { echo(); }',
      "echo.h": ECHO_H,
      "echo.c": ECHO_C,
    },
  ],
])("C++ with %s is accepted", (_, files) => expectAccepted(files));

const GO_ECHO = 'import "fmt"\nfunc Echo() { var word string; fmt.Scan(&word); fmt.Println(word) }';

withGo.each([
  [
    "two files",
    {
      "hw/main.go": "package main\nfunc main() { Echo() }",
      "hw/echo.go": `package main\n${GO_ECHO}`,
      "hw/echo_test.go": "package main\nvar _ = oops",
    },
  ],
  [
    "a module",
    {
      "go.mod": "module hw\ngo 1.18",
      "cmd/main.go": 'package main\nimport "hw/words"\nfunc main() { words.Echo() }',
      "words/echo.go": `package words\n${GO_ECHO}`,
    },
  ],
])("Go in %s is accepted", async (_, files) => {
  expect((await expectAccepted(files)).ran.language).toBe("Go");
});

withRust("Rust is built with its modules", async () => {
  const files = {
    "src/main.rs": "mod echo; fn main() { echo::run() }",
    "src/echo.rs":
      "pub fn run() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }",
  };
  expect((await expectAccepted(files)).ran.language).toBe("Rust");
});

withGo("a compile error in Go has its line", async () => {
  expect(
    (await checkFiles({ "a.go": "package main\nfunc main() { oops }" })).findings[0].message,
  ).toMatch(/^a.go:2:/m);
});

withRust("a compile error in Rust has its line", async () => {
  expect((await checkFiles({ "a.rs": "\nfn main() { oops }" })).findings[0].message).toMatch(
    /a.rs:2:/,
  );
});

testWith("perl", "-v")("a language that is run from its source is a row too", async () => {
  const perl = plainLanguage({
    name: "Perl",
    extension: /\.pl$/,
    main: /./,
    version: "perl -v",
    builds: ["perl -c {entry}"],
    run: "perl {entry}",
    hello: ["main.pl", 'print "ready";'],
  });
  const { context } = await graderOf({});
  const files = new Map([["a.pl", Buffer.from("print <STDIN>;")]]);
  const { program } = await perl.prepare(files, context, context.runner.workspace.create());
  expect((await context.runner.run(program, "a")).stdout).toBe("a");
});

withGcc("a header with a system header's name is the student's own, in quotes", async () => {
  const files = {
    "include/search.h": "#include <stdio.h>\n#define ECHO putchar(getchar())",
    "src/main.c": '#include "search.h"\nint main(void) { ECHO; }',
  };
  await expectAccepted(files);
});

withRust("a Rust program may use its package's library", async () => {
  await expectAccepted({
    "Cargo.toml": '[package]\nname = "my-echo"',
    "src/lib.rs": 'pub fn echo() { print!("a"); }',
    "src/main.rs": "fn main() { my_echo::echo(); }",
  });
});

withGo("a module for a later Go is built if it can be, and otherwise gets no mark", async () => {
  const moduleOf = (version, body) => ({
    "go.mod": `module hw\ngo ${version}\ntoolchain go${version}\n`,
    "main.go": `package main\nimport "fmt"\nfunc main() { ${body} }`,
  });
  await expectAccepted(moduleOf("1.18.2", 'fmt.Print("a")'));
  const later = folderOf(moduleOf("1.99.0", "fmt.Print(later())"));
  expect(await markOf(later, { tests: echoTests("a") })).toMatchObject({
    score: null,
    fault: expect.stringContaining("newer Go"),
  });
});
