/**
 * Asks JUnit for its tests, and runs each method in a process of its own. See
 * `helpers/UnitTest.java`.
 */
import type { Ran } from "../../model/result.js";
import type { Launch, Limits, Run } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { ProblemError } from "../../support/errors.js";
import { scriptOf } from "../../support/lines.js";
import type { UnitOutcome, UnitSuite } from "../language.js";
import { lastLineOf, unitOutcomeOf } from "../unit-answer.js";
import { CLASSES_JAR } from "./jdk.js";
import { qualify, type JavaSource } from "./scan.js";
import { labelOf, type TestMethod } from "./unit-scan.js";
import type { CompiledUnitTests } from "./unit.js";

/** Extra time for each test, because JUnit 5 takes about a second to start. */
const START_UP_SECONDS = 2;
/** Stands for the method in a class whose tests JUnit cannot list. */
const UNLISTED = ".*";
const MAY_SKIP = /assum|abort|skip|enabled|disabled|ignore|ExtendWith|Rule\b|TestFactory/i;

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
    // To list a test with parameters, JUnit calls the solution, which may hang or exit. If no list
    // was printed, use the guessed names.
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
    return unitOutcomeOf(name, await this.#ask([name]), this.#limits);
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
