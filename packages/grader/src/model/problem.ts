import type { Random } from "@games/core";
import type { Files } from "../files/files.js";
import type { Grammar } from "../grammar/grammar.js";
import type { Shape } from "../shapes/shape.js";
import type { Checker } from "./result.js";
import type { Scheme } from "./rule.js";
import type { Structure } from "./structure.js";

/** Why the reference prints what it does for one line of a script. */
export interface Reasoning {
  /**
   * The kind of line that this is, such as its command. One bug usually breaks all lines of a
   * topic, so a report names only one broken rule for each topic.
   */
  readonly topic: string;
  /** The statement's rule, in words for the student. */
  readonly rule: string;
  /** This line's own facts, such as a fight's arithmetic. */
  readonly details: readonly string[];
  /**
   * A drawing of the state after this line, for when the state is hard to imagine from the script.
   */
  readonly picture?: string | undefined;
}

export interface Cause extends Reasoning {
  /** The script's line that printed it, from 1; 0 for what is printed before any is read. */
  readonly inputLine: number;
}

/**
 * A position in the output, counted from 0. The column matters: a prompt shares its line with the
 * answer.
 */
export interface OutputPosition {
  readonly line: number;
  readonly column: number;
}

/** One input, with the output that it should give. */
export interface Test {
  /** As the reports show it. */
  readonly name: string;
  /** Goes to standard input. */
  readonly input: string;
  /** Is compared with standard output. */
  readonly expected: string;
  /** Run, but not scored. */
  readonly sample?: boolean;
  /** Reports for students never show a secret test, or what a program printed on it. */
  readonly isSecret?: boolean;
  /** A more exact rule than the topic's usual one, to report if this test fails on that topic. */
  readonly focus?: { readonly topic: string; readonly rule: string } | undefined;
  /**
   * @internal The checker for this test only. It is set when the test's group has other settings
   * than the secret tests in general.
   */
  readonly checker?: Checker | undefined;
  /** @internal For the problem's output validator. */
  readonly validatorArgs?: readonly string[];
}

/** A right solution. */
export interface Reference {
  /** What it prints, or undefined if the input would not make a fair test. */
  answer(input: string): Promise<string | undefined>;
  /**
   * Checks that every right solution of the problem gives this answer. That is slow, so it is done
   * only for scripts that may be shown to somebody.
   */
  confirms?(input: string, answer: string): Promise<boolean>;
}

export interface Shrinking {
  /** Drops the lines whose outcome the statement leaves open. Undefined if no script remains. */
  makeValid(lines: readonly string[]): string[] | undefined;
  /**
   * Gives simpler versions of an input, the one with the biggest change first. It is for inputs
   * that cannot be shrunk by dropping lines, such as a grid.
   */
  readonly smaller?: (input: string) => Iterable<string>;
}

export interface Explainer {
  /** At most this many of a solution's failures are explained. Set it if explaining is slow. */
  readonly mostFailures?: number;
  /** Why a test expects what it does at a place in its output, if the reference can say. */
  causeAt(test: Test, position: OutputPosition): Promise<Cause | undefined>;
}

/**
 * What is known about an exercise's scripts, beyond its tests. Every part is optional, and each one
 * makes the report better.
 */
export interface Guide {
  readonly reference?: Reference | undefined;
  readonly shrinking?: Shrinking | undefined;
  readonly explainer?: Explainer | undefined;
  /** Writes a new random input. It is not made from any test, so it gives no secret test away. */
  readonly draft?: (random: Random) => string | undefined;
  /**
   * The words of the exercise's own language, such as its commands, in lower case. All others are
   * data.
   */
  readonly keywords?: ReadonlySet<string>;
}

/** One of the problem's own, under `submissions/`. */
export interface Solution {
  /** As in `submissions/accepted/main.py`. */
  readonly name: string;
  /** The folder that says which verdict it should get. */
  readonly group: string;
  readonly files: Files;
}

/** What `grading.yaml` says of a problem's scripts. */
export interface ScriptRules {
  /** If the reference prints a line that matches one of these, the script is not used as a test. */
  readonly avoid: readonly RegExp[];
  /** What to tell a student whose answer to a command is wrong. */
  readonly remarks: ReadonlyMap<string, string>;
  /** Absent where the file says nothing of the scripts. */
  readonly grammar: Grammar | undefined;
  /** Describes the inputs when they are not lists of commands. It is used instead of `grammar`. */
  readonly shape: Shape | undefined;
}

/** A class with a method for each command, which a driver of the grader's own can call. */
export interface Controller {
  /** Its simple name. A solution may have it with `Impl` at the end or without. */
  readonly className: string;
  /** The method of each command. The case of its first letter follows the solution's language. */
  readonly methods: Readonly<Record<string, string>>;
  /** The command that ends a script. */
  readonly lastCommand: string;
  /**
   * Says which messages must be thrown as exceptions. If it is absent, a message counts as the
   * answer whether the method throws it or returns it.
   */
  readonly throwing?: Throwing | undefined;
}

/**
 * What the statement demands of a controller's exceptions. The patterns are also used in Java and
 * in .NET, so write only patterns that mean the same there as in JavaScript.
 */
export interface Throwing {
  /** The simple names of the exceptions whose messages are answers. Any other is a crash. */
  readonly types: RegExp;
  /** The messages that must be thrown, and not returned. */
  readonly messages: RegExp;
  /** The statement's rule that says so. */
  readonly rule: string;
}

/** Another course's version of the exercise, which has the same name and other rules. */
export interface OtherEdition {
  /** A file that only a solution to that edition has. */
  readonly file: RegExp;
  /** Tells the student why there is no mark. */
  readonly message: string;
}

export interface UnitTests {
  /** The name of the language that they are in. */
  readonly language: string;
  readonly sources: Files;
  /** The other files in `unit/`, such as data that the tests read. */
  readonly resources: Files;
  /** The problem's own, from `lib/`. */
  readonly libraries: Files;
  /**
   * The names of the tests, guessed from the source text. They are used when the test framework
   * cannot list the tests itself.
   */
  readonly guessedNames: readonly string[];
  /**
   * The weight of each test. A key is a test's full name, or the start of it up to a dot:
   * `StackTest` covers `StackTest.pop`. A test with no key has the weight 1.
   */
  readonly weights: ReadonlyMap<string, number>;
  /** The time limit for each unit test. If it is absent, the scripts' time limit is used. */
  readonly seconds?: number | undefined;
}

/** A program of the problem's own that judges outputs, for an exercise with many right answers. */
export interface OutputValidator {
  /** Its file or folder in the problem. */
  readonly name: string;
  readonly files: Files;
  /** The limit on the validator's processor time, for each output that it judges. */
  readonly seconds: number;
}

/** The parts that a problem's points are divided into. */
export type PartName = "structure" | "logic" | "unit";

/**
 * An exercise. Only `id` and `tests` are required. A problem is only data: making one starts no
 * program.
 */
export interface Problem {
  /** Its name in the reports. */
  readonly id: string;
  /**
   * Gives the tests, the simplest first. The order matters, because the first test that fails is
   * the one that is shrunk and shown.
   */
  tests(seed: number): Test[];
  /** The folder or zip that it was read from. No solution may read it, and no report replace it. */
  readonly source?: string;
  /** The code page of this class's files that are not UTF-8. */
  readonly encoding?: string | undefined;
  /** @internal The statement in Markdown, where it is not in a file of `source`. */
  readonly statement?: string | undefined;
  /** @internal Changes whenever something that could change a mark does. */
  readonly digest?: string;
  /** @internal Writes new tests without running a program. */
  generate?(seed: number, count: number): Test[];
  /** @internal Without it, the grader makes one from `solutions` and `scripts`. */
  readonly guide?: Guide;
  /** @internal */
  readonly solutions?: readonly Solution[];
  /** @internal */
  readonly scripts?: ScriptRules;
  /** @internal Without it, each test passes or fails whole. */
  readonly scheme?: Scheme | undefined;
  /** @internal */
  readonly structure?: Structure | undefined;
  /** @internal */
  readonly controller?: Controller | undefined;
  /**
   * @internal The functions that a solution must have. Each line of a test is then a call of one.
   */
  readonly functions?: readonly string[] | undefined;
  /** @internal Text that a solution prints to ask for its input costs nothing. */
  readonly ignoresPrompts?: boolean | undefined;
  /** @internal Starter code and drivers, which replace a student's own copies. */
  readonly given?: Files | undefined;
  /** @internal */
  readonly unitTests?: UnitTests | undefined;
  /**
   * @internal The points for each part. If they are absent, each scored test and each class is
   * worth one point.
   */
  readonly points?: Readonly<Partial<Record<PartName, number>>> | undefined;
  /** @internal */
  readonly checker?: Checker;
  /**
   * @internal If there is a validator, it decides whether an output is right, and not the checker.
   */
  readonly validator?: OutputValidator | undefined;
  /**
   * @internal Inputs that have no answer yet. Nothing is marked until `generate` has written those.
   */
  readonly unanswered?: readonly Pick<Test, "name" | "input">[];
  /** @internal */
  readonly limits?: ProblemLimits;
  /**
   * @internal Students will upload their work to SoftUni's judge, so reports warn them about things
   * that would fail there.
   */
  readonly isForSoftUni?: boolean | undefined;
  /** @internal */
  readonly otherEdition?: OtherEdition | undefined;
}

export interface ProblemLimits {
  readonly seconds?: number | undefined;
  readonly memoryMegabytes?: number | undefined;
  readonly outputMegabytes?: number | undefined;
}
