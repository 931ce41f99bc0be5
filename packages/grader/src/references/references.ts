/** The instructor's right solutions, built once and asked as often as needed. */
import type { Files } from "../files/files.js";
import { isOwnFile } from "../intake/kinds.js";
import { isKnownLanguage, prepare } from "../languages/index.js";
import type { BuildContext, Prepared, Program, UnitOutcome } from "../languages/language.js";
import type { Problem, Reference, Solution, Test } from "../model/problem.js";
import { isError, type Checker } from "../model/result.js";
import type { Run } from "../running/launch.js";
import { hasOverflowed } from "../running/limits.js";
import { getOrCache, getOrCreate } from "../support/collections.js";
import { ProblemError } from "../support/errors.js";
import { linesOf, scriptOf } from "../support/lines.js";

/**
 * At most this many right solutions are used, because each is run on every script that is shown.
 */
export const MOST_REFERENCES = 8;
/**
 * A script on which a reference takes this many times as long as on an example is taken for a hang.
 */
const SLOWEST = 4;
const LEAST_SECONDS = 0.5;

/**
 * Typical text from a runtime's own error messages. A reference may catch such an error and print
 * it, and other right solutions would print something else.
 */
const RUNTIME_TEXT =
  /Cannot (invoke|read|load|assign|access) |out of (bounds|range)|For input string|No enum constant|No value present|by zero|Exception\b|Traceback|\w+Error\b|Object reference not set|Sequence contains no|NoneType|\[object |\b(null|undefined|NaN|nan|None|Infinity)\b/g;

export interface FairnessRules {
  readonly checker: Checker;
  readonly avoid: readonly RegExp[];
  /** Text that these tests expect is never taken for a runtime's error message. */
  readonly examples: readonly Test[];
}

/** Why a script would not make a fair test. */
export type Unfairness = "crash" | "hang" | "runtime text" | "avoided line";

export interface Attempt {
  /** What was printed, also by a run that did not end well. */
  readonly output: string;
  readonly unfairness: Unfairness | undefined;
}

export function rightSolutions(problem: Problem): Solution[] {
  const { solutions = [] } = problem;
  const isRunnable = ({ files }: Solution): boolean =>
    [...files.keys()].some((name) => isOwnFile(name) && isKnownLanguage(name));
  return solutions
    .filter((solution) => solution.group === "accepted" && isRunnable(solution))
    .slice(0, MOST_REFERENCES);
}

/**
 * How many scripts' answers are cached. Shrinking tries new scripts for every student, so the cache
 * needs a limit.
 */
const MOST_REMEMBERED = 5000;

export class References implements Reference {
  readonly #context: BuildContext;
  readonly #fairness: FairnessRules;
  readonly #prepared = new Map<Solution, Promise<Prepared>>();
  /** The first reference's runs on the problem's tests, which every student's report needs. */
  readonly #testRuns = new Map<string, Promise<Run | undefined>>();
  readonly #answers = new Map<string, Promise<string | undefined>>();
  readonly #confirmations = new Map<string, Promise<boolean>>();
  readonly #unitResults = new Map<string, Promise<UnitOutcome | undefined>>();
  #unitTests: Promise<Map<string, number> | undefined> | undefined;
  readonly #expectedText: string;

  constructor(
    /** The first gives the answers. A script on which another disagrees is not used. */
    readonly solutions: readonly [Solution, ...Solution[]],
    context: BuildContext,
    fairness: FairnessRules,
  ) {
    const through = context.problem.controller ? undefined : "main";
    this.#context = {
      ...context,
      command: undefined,
      build: undefined,
      through,
      isReference: true,
    };
    this.#fairness = fairness;
    this.#expectedText = fairness.examples.map(({ expected }) => expected).join("\n");
  }

  prepared(solution = this.solutions[0]): Promise<Prepared> {
    return getOrCreate(this.#prepared, solution, async () => {
      const scratch = this.#context.runner.workspace.create();
      const prepared = await prepare(solution.files, this.#context, scratch);
      // Part of its code could not be decoded, so its answers could have the wrong letters.
      if (prepared.unread !== undefined) {
        throw new ProblemError(`${solution.name}: ${prepared.unread}`);
      }
      return prepared;
    });
  }

  /** Throws unless it builds. */
  async program(solution = this.solutions[0]): Promise<Program> {
    const { program, findings } = await this.prepared(solution);
    if (program) return program;
    const reason = findings.find(isError)?.message ?? "it has no main program";
    throw new ProblemError(`${solution.name}: ${reason}`);
  }

  /** Undefined if the reference has no program to run. */
  runTest(input: string): Promise<Run | undefined> {
    return getOrCreate(this.#testRuns, input, async () => {
      const { program } = await this.prepared();
      if (!program) return undefined;
      const run = await this.#context.runner.run(program, input);
      return program.deep && hasOverflowed(run)
        ? this.#context.runner.run(program.deep, input)
        : run;
    });
  }

  runUnitTest(name: string): Promise<UnitOutcome | undefined> {
    return getOrCreate(this.#unitResults, name, async () =>
      (await this.prepared()).unit?.run(name),
    );
  }

  /** The unit tests that the reference does not skip, each with how many of its runs must pass. */
  scoredUnitTests(): Promise<Map<string, number> | undefined> {
    this.#unitTests ??= this.#findUnitTests();
    return this.#unitTests;
  }

  answer(input: string): Promise<string | undefined> {
    return getOrCache(this.#answers, input, MOST_REMEMBERED, async () => {
      const { program } = await this.prepared();
      const attempt = program && (await this.attempt(program, input));
      return attempt && !attempt.unfairness ? attempt.output : undefined;
    });
  }

  /** Builds a changed copy of a solution. */
  prepareCopy(files: Files): Promise<Prepared> {
    return prepare(files, this.#context, this.#context.runner.workspace.create());
  }

  avoids(line: string): boolean {
    return this.#fairness.avoid.some((pattern) => pattern.test(line));
  }

  /** Runs a reference, or a changed copy of one. It is in a warm process, if there is one. */
  async attempt(program: Program, input: string): Promise<Attempt> {
    const warm = await program.runWarm?.(input);
    if (warm) return this.#assess(program, input, warm);
    const fresh = await this.attemptFresh(program, input);
    // The hang has ended the warm process. Restart it, because other scripts may still run well in
    // it.
    if (fresh.unfairness === "hang") program.restart?.();
    return fresh;
  }

  async attemptFresh(program: Program, input: string): Promise<Attempt> {
    const { runner } = this.#context;
    const usual = await this.runTest(this.#fairness.examples[0]?.input ?? input);
    const seconds = Math.min(
      runner.limits.seconds,
      Math.max(LEAST_SECONDS, SLOWEST * (usual?.cpuSeconds ?? 0)),
    );
    // If a busy machine makes this run fail, the script is only dropped. So it is not run a second
    // time.
    const run = await runner.attempt(program, input, { limits: { ...runner.limits, seconds } });
    return this.#assess(program, input, run);
  }

  confirms(input: string, answer: string): Promise<boolean> {
    const key = JSON.stringify([input, answer]);
    return getOrCache(this.#confirmations, key, MOST_REMEMBERED, async () => {
      for (const solution of this.solutions) {
        const { program } = await this.prepared(solution);
        // Skip a reference that does not build. The `verify` command reports that.
        if (!program) continue;
        const { output, unfairness } = await this.attemptFresh(program, input);
        if (unfairness || this.#fairness.checker(answer, output)) return false;
      }
      return true;
    });
  }

  async #findUnitTests(): Promise<Map<string, number> | undefined> {
    const { unit } = await this.prepared();
    if (!unit) return undefined;
    const names = await unit.list();
    const outcomes = unit.maySkip
      ? await Promise.all(names.map((name) => this.runUnitTest(name)))
      : [];
    const scored = new Map<string, number>();
    for (const [at, name] of names.entries()) {
      const { verdict, passes = 0 } = outcomes[at] ?? {};
      if (verdict !== "disabled" && verdict !== "aborted") scored.set(name, passes);
    }
    return scored;
  }

  #assess(program: Program, input: string, run: Run): Attempt {
    const output = scriptOf(linesOf(run.stdout));
    if (run.limit) return { output, unfairness: "hang" };
    const hasCrashed = run.status !== 0 && !(program.ignoresExitStatus && run.stderr === "");
    if (hasCrashed) return { output, unfairness: "crash" };
    if (this.#showsRuntimeError(input, run)) return { output, unfairness: "runtime text" };
    // Checkers pass over empty lines at the very end.
    const isAvoided = linesOf(output.trimEnd()).some((line) => this.avoids(line));
    return { output, unfairness: isAvoided ? "avoided line" : undefined };
  }

  /**
   * Whether the reference printed a runtime's own message, which other right solutions would not.
   */
  #showsRuntimeError(input: string, { stdout, stderr }: Run): boolean {
    // Java prints a bare null for an exception without a message, whatever else has that word.
    const hasBareNull = (text: string): boolean => linesOf(text).includes("null");
    if (hasBareNull(stdout) && !hasBareNull(this.#expectedText)) return true;
    const suspects = (stdout + stderr).match(RUNTIME_TEXT) ?? [];
    return suspects.some((text) => !input.includes(text) && !this.#expectedText.includes(text));
  }
}

/** Undefined where there is no right solution in a language that the grader knows. */
export function referencesOf(
  solutions: readonly Solution[],
  context: BuildContext,
  checker: Checker,
  examples: readonly Test[],
): References | undefined {
  const [first, ...others] = solutions;
  const avoid = context.problem.scripts?.avoid ?? [];
  return first && new References([first, ...others], context, { checker, avoid, examples });
}
