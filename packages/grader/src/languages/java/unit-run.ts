/** Asks JUnit for its tests, and runs each method in a process of its own. See `helpers/UnitTest.java`. */
import type { Ran } from "../../model/result.js";
import type { Launch, Limits, Run } from "../../running/launch.js";
import { limitOf } from "../../running/limits.js";
import type { Runner } from "../../running/runner.js";
import { explainDenials } from "../../running/sandbox/denials.js";
import { ProblemError } from "../../support/errors.js";
import { scriptOf } from "../../support/lines.js";
import type { UnitOutcome, UnitSuite } from "../language.js";
import { CLASSES_JAR } from "./jdk.js";
import { qualify, type JavaSource } from "./scan.js";
import { labelOf, UNIT_FOLDER, type TestMethod } from "./unit-scan.js";
import type { CompiledUnitTests } from "./unit.js";

/** JUnit 5 takes about a second to start, which is not the student's. */
const START_UP_SECONDS = 2;
const MESSAGE_KEPT = 1000;
/** Stands for the method in a class whose tests JUnit cannot list. */
const UNLISTED = ".*";
const MAY_SKIP = /assum|abort|skip|enabled|disabled|ignore|ExtendWith|Rule\b|TestFactory/i;

interface Answer {
  readonly outcome: "passed" | "failed" | "aborted" | "disabled" | "missing";
  readonly passes: number;
  readonly isAssertion?: boolean;
  readonly type?: string;
  readonly message?: string | null;
  readonly place?: string | null;
}

/** The helper's answer is the last line, since a solution may have printed too. */
const lastLineOf = ({ stdout }: Run): string => stdout.trimEnd().split("\n").at(-1) ?? "";

function outcomeOf(name: string, run: Run, limits: Limits): UnitOutcome {
  const failed = (verdict: UnitOutcome["verdict"], message: string): UnitOutcome => ({
    verdict,
    message,
    passes: 0,
  });
  const limit = limitOf(run, limits);
  if (limit) return failed(limit.verdict, `it ${limit.ending}`);
  const line = lastLineOf(run);
  if (!line.startsWith('{"outcome":')) {
    const stderr = run.stderr.slice(0, MESSAGE_KEPT);
    return failed(
      "runtime-error",
      `it ended the program before the test was over\n${stderr}`.trim(),
    );
  }
  const { outcome, passes, isAssertion, type = "", message, place } = JSON.parse(line) as Answer;
  if (outcome === "passed") return { verdict: "accepted", passes };
  if (outcome === "disabled") return { verdict: "disabled", passes };
  if (outcome === "missing") {
    return failed("runtime-error", "JUnit does not find it with these classes");
  }
  if (type === "InvalidTestClassError") {
    throw new ProblemError(`${UNIT_FOLDER}: ${name}: ${message}`);
  }
  if (type === "OutOfMemoryError") return failed("memory-limit", "it ran out of memory");
  const withPlace = (reason: string): string =>
    reason.slice(0, MESSAGE_KEPT) + (place ? ` (at ${place})` : "");
  if (outcome === "aborted") {
    return failed("aborted", withPlace(message ?? "it has no case to run"));
  }
  if (isAssertion) return failed("wrong-answer", withPlace(message ?? "an assertion failed"));
  return failed("runtime-error", withPlace(message == null ? type : `${type}: ${message}`));
}

const methodOf = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

export class JunitSuite implements UnitSuite {
  readonly maySkip: boolean;
  readonly #compiled: CompiledUnitTests;
  readonly #java: (...args: string[]) => Launch;
  readonly #runner: Runner;
  readonly #limits: Limits;

  constructor(
    readonly ran: Ran,
    compiled: CompiledUnitTests,
    java: (...args: string[]) => Launch,
    runner: Runner,
    seconds = runner.limits.seconds,
  ) {
    this.maySkip = compiled.sources.some(({ text }) => MAY_SKIP.test(text));
    this.#compiled = compiled;
    this.#java = java;
    this.#runner = runner;
    this.#limits = { ...runner.limits, seconds: seconds + START_UP_SECONDS };
  }

  async list(): Promise<string[]> {
    const { guessed, errors } = this.#compiled;
    const line = lastLineOf(await this.#ask([]));
    // Listing a test with parameters calls the solution, which may hang or end the program.
    if (!line.startsWith('{"tests":')) return guessed.map(({ name }) => name);
    const { tests } = JSON.parse(line) as { tests: string[] };
    const found = tests.filter((name) => !name.endsWith(UNLISTED));
    const isUnlisted = ({ name, source }: TestMethod): boolean =>
      errors.has(source.file) || tests.includes(name.slice(0, name.lastIndexOf(".")) + UNLISTED);
    const methods = new Set(found.map(methodOf));
    const lost = guessed.find((test) => !isUnlisted(test) && !methods.has(test.method));
    if (lost) {
      throw new ProblemError(
        `${lost.source.file}: JUnit does not run ${lost.name}; it must not be private or static, or in an inner class without @Nested`,
      );
    }
    // JUnit lists them in no useful order, so they keep that of the sources.
    const inSourceOrder = guessed.filter((test) => isUnlisted(test) || found.includes(test.name));
    return [...new Set([...inSourceOrder.map(({ name }) => name), ...found.sort()])];
  }

  async run(name: string): Promise<UnitOutcome> {
    const source = this.#classes().find(({ label }) => name.startsWith(`${label}.`))?.source;
    const error = this.#compiled.errors.get(source?.file ?? "");
    if (error !== undefined) {
      return {
        verdict: "compile-error",
        message: `it does not compile with these classes: ${error}`,
        passes: 0,
      };
    }
    const run = await this.#ask([name]);
    const outcome = outcomeOf(name, run, this.#limits);
    const [denied] = explainDenials(run, "this test");
    if (!denied || outcome.message === undefined) return outcome;
    return { ...outcome, message: `${outcome.message}\n${denied.message}` };
  }

  #classes(): { source: JavaSource; fullName: string; label: string }[] {
    const { sources } = this.#compiled;
    return sources.flatMap((source) =>
      source.types.map((name) => ({
        source,
        fullName: qualify(source.package, name),
        label: labelOf(name, source, sources),
      })),
    );
  }

  #ask(test: readonly string[]): Promise<Run> {
    const { errors, versions } = this.#compiled;
    const classes = this.#classes().filter(({ source }) => !errors.has(source.file));
    const input = scriptOf(classes.map(({ fullName, label }) => `${fullName} ${label}`));
    const adapters = versions.map((version) => `gamesjudge.JUnit${version}`).join(",");
    // As under Maven, Gradle and an IDE, `assert` is on.
    const launch = this.#java("-ea", "gamesjudge.UnitTest", CLASSES_JAR, adapters, ...test);
    return this.#runner.run(launch, input, { limits: this.#limits });
  }
}
