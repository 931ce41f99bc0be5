import { expect } from "vitest";
import { check, fileOf, folderOf, graderOf } from "../../grader.test-support.js";
import { COUNTER, withJunit } from "./unit.test-support.js";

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

withJunit("each method of JUnit 4 and 5 has its own verdict, limit and weight", async () => {
  const problem = folderOf({
    "unit/OldTest.java": JUNIT_4,
    "unit/NewTest.java": JUNIT_5,
    "unit/ResetTest.java":
      "public class ResetTest { @org.junit.Test public void resets() { new count.Counter().reset(); } }",
    "grading.yaml": "points: { unit: 60 }\nunit_time_limit: 1\nunit_weights: { OldTest.starts: 3 }",
  });
  const result = await check(folderOf({ "src/count/Counter.java": COUNTER }), { problem });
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

const KINDS_OF_TEST = {
  "unit/Three.java":
    "public class Three extends junit.framework.TestCase { public void testIt() { assertTrue(Calc.ok()); } }",
  "unit/Four.java": `import org.junit.*; public class Four {
    @Test public void assumes() { Assume.assumeTrue(Calc.ok()); }
    @Test public void neverRuns() { Assume.assumeTrue(false); } }`,
  "unit/Five.java": `import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
    interface Contract { @Test default void fromInterface() { Assertions.assertTrue(Calc.ok()); } }
    @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @Test @interface Graded {}
    abstract class Base { @Nested class Inner { @Test void nested() { Assertions.assertTrue(Calc.ok()); } } }
    class Five extends Base implements Contract {
      @Graded void composed() { assert Calc.ok(); }
      @Test @org.junit.jupiter.api.condition.EnabledIfSystemProperty(named = "no", matches = "x") void off() {}
      @ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2})
      void cases(int n) { Assumptions.assumeTrue(n == 1 || Calc.ok()); } }`,
};
const calc = (isRight) => `public class Calc { static boolean ok() { return ${isRight}; } }`;

withJunit(
  "JUnit finds every kind of test, and what the reference skips is not scored",
  async () => {
    const problem = folderOf({ ...KINDS_OF_TEST, "submissions/accepted/Calc.java": calc(true) });
    const grader = await graderOf({ problem });
    const right = await grader.mark(fileOf("Calc.java", calc(true)));
    expect(right.tests.map(({ name }) => name).sort()).toEqual([
      "Five.Inner.nested",
      "Five.cases",
      "Five.composed",
      "Five.fromInterface",
      "Four.assumes",
      "Three.testIt",
    ]);
    expect(right.points).toMatchObject({ earned: 6, possible: 6 });
    for (const source of [calc(false), "public class Calc {}", "public class Calc {"]) {
      expect((await grader.mark(fileOf("Calc.java", source))).points).toMatchObject({
        earned: 0,
        possible: 6,
      });
    }
  },
);
