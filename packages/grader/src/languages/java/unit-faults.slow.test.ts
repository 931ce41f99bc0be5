import { expect, test } from "vitest";
import { folderOf, markOf } from "../../grader.test-support.js";
import { guessTestMethods } from "./unit-scan.js";
import { COUNTER, withJunit } from "./unit.test-support.js";

withJunit.each([
  [
    "a syntax error",
    { "unit/A.java": "public class A {\n @org.junit.Test public void a() { int n } }" },
    /unit\/A.java:2: ';' expected/,
  ],
  [
    "a test that JUnit refuses",
    { "unit/A.java": "public class A { @org.junit.Test void a() {} }" },
    /A.a: Invalid test class/,
  ],
  [
    "a test that JUnit would pass over",
    { "unit/A.java": "class A { @org.junit.jupiter.api.Test private void a() {} }" },
    /unit\/A.java: JUnit does not run A.a/,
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
])("%s costs no student anything", async (_, problem, message) => {
  expect(
    await markOf(folderOf({ "Counter.java": COUNTER }), { problem: folderOf(problem) }),
  ).toMatchObject({
    score: null,
    fault: expect.stringMatching(message),
  });
});

test("inherited tests count for each class that has them, and what only looks like a test does not", () => {
  const text = `abstract class Base { @Test(timeout = 5) public void shared() throws Exception { run(() -> { }); } }
    class One extends Base { /* @Test void old() {} */ String s = "@Test"; void helper() {} }
    @Disabled class Off { @Test void never() {} }`;
  const methods = guessTestMethods(new Map([["T.java", Buffer.from(text)]]));
  expect(methods).toMatchObject([{ name: "One.shared" }]);
});
