/** Runs the compiled JUnit tests, each method in a process of its own. */
import type { Launch, Limits, Run } from "../../running/launch.js";
import { limitOf } from "../../running/limits.js";
import type { Runner } from "../../running/runner.js";
import { explainDenials } from "../../running/sandbox/denials.js";
import { ProblemError } from "../../support/errors.js";
import type { UnitResult, UnitTest } from "../language.js";
import { CLASSES_JAR } from "./jdk.js";
import type { TestMethod } from "./unit-scan.js";
import type { CompiledUnitTests } from "./unit.js";

/** JUnit 5 takes about a second to start, which is not the student's. */
const START_UP_SECONDS = 2;
const MESSAGE_KEPT = 1000;

interface Answer {
  readonly passed: boolean;
  readonly isAssertion?: boolean;
  readonly type?: string;
  readonly message?: string | null;
  readonly place?: string | null;
}

function resultOf({ name, source }: TestMethod, run: Run, limits: Limits): UnitResult {
  const limit = limitOf(run, limits);
  if (limit) return { name, verdict: limit.verdict, message: `it ${limit.ending}` };
  const line = run.stdout.trimEnd().split("\n").at(-1) ?? "";
  if (!line.startsWith('{"passed":')) {
    return {
      name,
      verdict: "runtime-error",
      message:
        `it ended the program before the test was over\n${run.stderr.slice(0, MESSAGE_KEPT)}`.trim(),
    };
  }
  const { passed, isAssertion, type = "", message, place } = JSON.parse(line) as Answer;
  if (passed) return { name, verdict: "accepted" };
  if (type === "InvalidTestClassError") throw new ProblemError(`${source.file}: ${message}`);
  if (type === "OutOfMemoryError") {
    return { name, verdict: "memory-limit", message: "it ran out of memory" };
  }
  const exception = message == null ? type : `${type}: ${message}`;
  const assertion = message ?? "an assertion failed";
  const reason = isAssertion ? assertion : exception;
  const verdict = isAssertion ? "wrong-answer" : "runtime-error";
  return {
    name,
    verdict,
    message: `${reason.slice(0, MESSAGE_KEPT)}${place ? ` (at ${place})` : ""}`,
  };
}

export function unitTestsOf(
  compiled: CompiledUnitTests,
  java: (...args: string[]) => Launch,
  runner: Runner,
  seconds = runner.limits.seconds,
): UnitTest[] {
  return compiled.methods.map((test) => ({
    name: test.name,
    async run() {
      const error = compiled.errors.get(test.source.file);
      if (error !== undefined) {
        return {
          name: test.name,
          verdict: "compile-error",
          message: `it does not compile with these classes: ${error}`,
        };
      }
      const launch = java(
        "gamesjudge.UnitTest",
        CLASSES_JAR,
        `gamesjudge.JUnit${test.junit}`,
        test.className,
        test.method,
      );
      const limits = { ...runner.limits, seconds: seconds + START_UP_SECONDS };
      const run = await runner.run(launch, "", { limits });
      const result = resultOf(test, run, limits);
      const [denied] = explainDenials(run, "this test");
      if (!denied || result.message === undefined) return result;
      return { ...result, message: `${result.message}\n${denied.message}` };
    },
  }));
}
