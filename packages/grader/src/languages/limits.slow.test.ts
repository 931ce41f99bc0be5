/** Only the stated limits count, and no runtime's own default. */
import { expect, test } from "vitest";
import { check, echoTests, fileOf, testWith } from "../grader.test-support.js";

const DEPTH = 1_500_000;
/** Each recurses as deep as its input says, and without end for a negative one. */
const RECURSIONS = [
  [
    test,
    "main.js",
    'const f = (n) => (n === 0 ? 0 : 1 + f(n - 1)); console.log(f(+require("fs").readFileSync(0)))',
    /RangeError/,
  ],
  [
    testWith("python3", "--version"),
    "main.py",
    "def f(n): return 0 if n == 0 else 1 + f(n - 1)\nprint(f(int(input())))",
    /RecursionError/,
  ],
  [
    testWith("javac", "-version"),
    "Main.java",
    "class Main { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } public static void main(String[] a) { System.out.println(f(new java.util.Scanner(System.in).nextInt())); } }",
    /StackOverflowError/,
  ],
  [
    testWith("dotnet", "--list-sdks"),
    "Program.cs",
    "int F(int n) => n == 0 ? 0 : 1 + F(n - 1); Console.WriteLine(F(int.Parse(Console.ReadLine())));",
    /Stack overflow/,
  ],
  ...["main.c", "main.cpp"].map((file) => [
    testWith("g++", "--version"),
    file,
    '#include <stdio.h>\nint f(int n) { volatile int a[9] = {1}; return n ? f(n - 1) + a[0] : 0; }\nint main() { int n; scanf("%d", &n); printf("%d", f(n)); }',
    /^$|Segmentation/,
  ]),
  [
    testWith("rustc", "--version"),
    "main.rs",
    'fn f(n: i64) -> i64 { let a = [1i64; 4]; if n == 0 { 0 } else { f(n - 1) + unsafe { std::ptr::read_volatile(&a[0]) } } } fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{}", f(s.trim().parse().unwrap())) }',
    /overflowed its stack/,
  ],
];

for (const [testIf, file, source, crash] of RECURSIONS) {
  testIf(`${file} may recurse deeply, and endless recursion is named`, async () => {
    const tests = echoTests(DEPTH, -1);
    const result = await check(fileOf(file, source), { tests, timeLimit: 10 });
    expect(result.tests.map(({ verdict }) => verdict)).toEqual(["accepted", "runtime-error"]);
    expect(result.counterexample.stderr).toMatch(crash);
  });
}

testWith("python3", "--version")("Python may print a number of any length", async () => {
  expect(
    (await check(fileOf("a.py", "print(int(input()))"), { tests: echoTests("7".repeat(9000)) }))
      .score,
  ).toBe(100);
});

testWith("javac", "-version")("one Java array may take nearly all the memory", async () => {
  const source =
    "class Main { public static void main(String[] a) { System.out.println(new byte[240 << 20].length >> 20); } }";
  expect((await check(fileOf("Main.java", source), { tests: echoTests("240") })).score).toBe(100);
});
