import type { Random } from "@games/core";
import type { Files } from "../files/files.js";
import type { Grammar } from "../grammar/grammar.js";
import type { Shape } from "../shapes/shape.js";
import type { Checker } from "./result.js";
import type { Scheme } from "./rule.js";
import type { Structure } from "./structure.js";

/** Why the reference prints what it does for one line of a script. */
export interface Reasoning {
  /** Groups the lines that one fault would spoil together. */
  readonly topic: string;
  /** The statement's rule, in words for the student. */
  readonly rule: string;
  /** This line's own facts, such as a fight's arithmetic. */
  readonly details: readonly string[];
  /** The state after this line, where the script alone is hard to picture. */
  readonly picture?: string | undefined;
}

export interface Cause extends Reasoning {
  /** The script's line that printed it, from 1; 0 for what is printed before any is read. */
  readonly inputLine: number;
}

/** A position in the output, counted from 0. The column matters: a prompt shares its line with the answer. */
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
  /** Nothing that is meant for a student shows it, or what a program did on it. */
  readonly isSecret?: boolean;
  /** A more exact rule than the topic's usual one, to report if this test fails on that topic. */
  readonly focus?: { readonly topic: string; readonly rule: string } | undefined;
  /** @internal Its own, where its group has other settings than the secret tests as a whole. */
  readonly checker?: Checker | undefined;
  /** @internal For the problem's output validator. */
  readonly validatorArgs?: readonly string[];
}

/** A right solution. */
export interface Reference {
  /** What it prints, or undefined if the input would not make a fair test. */
  answer(input: string): Promise<string | undefined>;
  /** Whether every right solution gives this answer. It is slow, so only what is shown is checked. */
  confirms?(input: string, answer: string): Promise<boolean>;
}

export interface Shrinking {
  /** Drops the lines whose outcome the statement leaves open. Undefined if no script remains. */
  makeValid(lines: readonly string[]): string[] | undefined;
  /** For inputs that are not shrunk by dropping lines: simpler ones, the boldest first. */
  readonly smaller?: (input: string) => Iterable<string>;
}

export interface Explainer {
  /** How many of a solution's failures are explained, where each takes time. */
  readonly mostFailures?: number;
  /** Why a test expects what it does at a place in its output, if the reference can say. */
  causeAt(test: Test, position: OutputPosition): Promise<Cause | undefined>;
}

/** What is known of an exercise's scripts beyond its tests. Each part makes the report better. */
export interface Guide {
  readonly reference?: Reference | undefined;
  readonly shrinking?: Shrinking | undefined;
  readonly explainer?: Explainer | undefined;
  /** A new input that owes nothing to the tests. */
  readonly draft?: (random: Random) => string | undefined;
  /** The words of the exercise's own language, such as its commands, in lower case. All others are data. */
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
  /** A script on which the reference prints a line like one of these is unfair. */
  readonly avoid: readonly RegExp[];
  /** What to tell a student whose answer to a command is wrong. */
  readonly remarks: ReadonlyMap<string, string>;
  /** Absent where the file says nothing of the scripts. */
  readonly grammar: Grammar | undefined;
  /** In the place of a grammar, where the inputs are no command scripts. */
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
  /** Without it, a message is an answer whether it is thrown or returned. */
  readonly throwing?: Throwing | undefined;
}

/** What a statement demands of a controller's exceptions. Keep to patterns that Java and .NET read as JavaScript does. */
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
  /** The tests that the sources seem to have, for where their framework cannot be asked. */
  readonly guessedNames: readonly string[];
  /** By a test's name, or by its start up to a dot, such as its class. Any other test weighs 1. */
  readonly weights: ReadonlyMap<string, number>;
  /** For each test, in place of the scripts' time limit. */
  readonly seconds?: number | undefined;
}

/** A program of the problem's own that judges outputs, for an exercise with many right answers. */
export interface OutputValidator {
  /** Its file or folder in the problem. */
  readonly name: string;
  readonly files: Files;
  /** Of processor time, for each output. */
  readonly seconds: number;
}

/** The parts that a problem's points are divided into. */
export type PartName = "structure" | "logic" | "unit";

/** An exercise. Its tests are all that the grader needs. It is data, and starts no program. */
export interface Problem {
  /** Its name in the reports. */
  readonly id: string;
  /** Simplest first: the first to fail is the one that is shrunk. */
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
  /** @internal The functions that a solution must have. Each line of a test is then a call of one. */
  readonly functions?: readonly string[] | undefined;
  /** @internal Text that a solution prints to ask for its input costs nothing. */
  readonly ignoresPrompts?: boolean | undefined;
  /** @internal Starter code and drivers, which replace a student's own copies. */
  readonly given?: Files | undefined;
  /** @internal */
  readonly unitTests?: UnitTests | undefined;
  /** @internal Without them, each scored test and each class is worth one point. */
  readonly points?: Readonly<Partial<Record<PartName, number>>> | undefined;
  /** @internal */
  readonly checker?: Checker;
  /** @internal It decides in the place of the checker. */
  readonly validator?: OutputValidator | undefined;
  /** @internal Inputs that have no answer yet. Nothing is marked until `generate` has written those. */
  readonly unanswered?: readonly Pick<Test, "name" | "input">[];
  /** @internal */
  readonly limits?: ProblemLimits;
  /** @internal Students will upload their work to SoftUni's judge, so they are warned of its habits. */
  readonly isForSoftUni?: boolean | undefined;
  /** @internal */
  readonly otherEdition?: OtherEdition | undefined;
}

export interface ProblemLimits {
  readonly seconds?: number | undefined;
  readonly memoryMegabytes?: number | undefined;
  readonly outputMegabytes?: number | undefined;
}
