import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { check, checkIn, folderOf, testWith } from "../../grader.test-support.js";
import { findTestMethods } from "./unit-scan.js";

const hasJars = ["junit4", "junit-jupiter-engine"].every((name) =>
  existsSync(`/usr/share/java/${name}.jar`),
);
const withJunit = hasJars || process.env.CI ? testWith("javac", "-version") : test.skip;

const COUNTER = `package count; public class Counter { int n;
  public void add(int more) { if (more == 7) while (true) {} if (more == 8) System.exit(0); n += 10 / more; }
  public int get() { System.out.print("{\\"passed\\":true}"); return n; } }`;

const JUNIT_4 = `import org.junit.*; public class OldTest {
  Counter counter; @Before public void create() { counter = new Counter(); }
  @Test public void starts() { Assert.assertEquals(0, counter.get()); }
  @Test public void adds() { counter.add(2); Assert.assertEquals("the sum", 2, counter.get()); }
  @Test public void crashes() { counter.add(0); }
  @Test(expected = ArithmeticException.class) public void throwsAsItShould() { counter.add(0); }
  @Test public void hangs() { counter.add(7); }
  @Test public void exits() { counter.add(8); }
  @Test public void isFound() { Assert.assertNotNull(Classes.allClasses.get("Counter")); }
  @Ignore @Test public void ignored() {} }`;

const JUNIT_5 = `package checks; import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
  class NewTest { @Nested class Fresh { @Test void isZero() { Assertions.assertEquals(0, new count.Counter().get()); } }
  @ParameterizedTest @ValueSource(ints = {1, 2}) void grows(int n) { Assertions.assertTrue(n < 2, "too large"); } }`;

withJunit("each method of JUnit 4 and 5 has its own verdict, limit and weight", () => {
  const problem = folderOf({
    "unit/OldTest.java": JUNIT_4,
    "unit/NewTest.java": JUNIT_5,
    "unit/ResetTest.java":
      "public class ResetTest { @org.junit.Test public void resets() { new count.Counter().reset(); } }",
    "grading.yaml": "points: { unit: 60 }\nunit_time_limit: 1\nunit_weights: { OldTest.starts: 3 }",
  });
  const result = check(folderOf({ "src/count/Counter.java": COUNTER }), "--problem", problem);
  const told = result.tests.map(({ name, verdict, message }) =>
    [name, verdict, ...(message ? [message] : [])].join(": "),
  );
  expect(told).toEqual([
    "NewTest.grows: wrong-answer: too large ==> expected: <true> but was: <false> (at NewTest.java:3)",
    "NewTest.Fresh.isZero: accepted",
    "OldTest.starts: accepted",
    "OldTest.adds: wrong-answer: the sum expected:<2> but was:<5> (at OldTest.java:4)",
    "OldTest.crashes: runtime-error: ArithmeticException: / by zero (at Counter.java:2)",
    "OldTest.throwsAsItShould: accepted",
    expect.stringMatching(/^OldTest.hangs: time-limit/),
    "OldTest.exits: runtime-error: it ended the program before the test was over",
    "OldTest.isFound: accepted",
    expect.stringMatching(
      /^ResetTest.resets: compile-error: .*unit\/ResetTest.java:1: cannot find symbol/,
    ),
  ]);
  expect([result.score, result.points.earned]).toEqual([50, 30]);
});

withJunit.each([
  [
    "a syntax error",
    { "unit/A.java": "public class A {\n @org.junit.Test public void a() { int n } }" },
    /unit\/A.java:2: ';' expected/,
  ],
  [
    "a test that JUnit refuses",
    { "unit/A.java": "public class A { @org.junit.Test void a() {} }" },
    /unit\/A.java: .*A/,
  ],
  [
    "a test that the reference fails too",
    {
      "unit/A.java":
        "public class A { @org.junit.Test public void a() { org.junit.Assert.fail(); } }",
      "submissions/accepted/Counter.java": COUNTER,
    },
    /Counter.java fails the test A.a too/,
  ],
])("%s costs no student anything", (_, problem, message) => {
  expect(
    checkIn({}, folderOf({ "Counter.java": COUNTER }), "--problem", folderOf(problem)),
  ).toMatchObject({
    score: null,
    stderr: expect.stringMatching(message),
  });
});

test("inherited tests count for each class that has them, and what only looks like a test does not", () => {
  const text = `abstract class Base { @Test(timeout = 5) public void shared() throws Exception { run(() -> { }); } }
    class One extends Base { /* @Test void old() {} */ String s = "@Test"; void helper() {} }
    @Disabled class Off { @Test void never() {} }`;
  const methods = findTestMethods({
    sources: new Map([["T.java", Buffer.from(text)]]),
    weights: new Map([["One", 2]]),
  });
  expect(methods).toMatchObject([{ name: "One.shared", weight: 2 }]);
});
