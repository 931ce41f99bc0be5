import type { Checker } from "../checkers/checkers.js";
import type { Files } from "../files/files.js";
import type { Finding } from "./result.js";
import type { StartSession } from "./session.js";
import type { Structure } from "./structure.js";

/** Why the reference prints what it does for one line of a script. */
export interface Reasoning {
  /** Groups the lines that one fault would spoil together. */
  readonly topic: string;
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

export interface Test {
  readonly name: string;
  readonly input: string;
  readonly expected: string;
  /** Run, but not scored. */
  readonly sample?: boolean;
  /** Nothing that is meant for a student shows it, or what a program did on it. */
  readonly isSecret?: boolean;
  /** A more exact rule than the topic's usual one, to report if this test fails on that topic. */
  readonly focus?: Pick<Reasoning, "topic" | "rule"> | undefined;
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
}

export interface Explainer {
  /** How many of a solution's failures are explained, where each takes time. */
  readonly mostFailures?: number;
  /** Why a test expects what it does at a place in its output, if the reference can say. */
  causeAt(test: Test, position: OutputPosition): Promise<Cause | undefined>;
}

/** For answering a script line by line, as it is typed. */
export interface LiveReplay {
  readonly session: StartSession;
  /** Follows a script beside the session. Given nothing, it explains what is printed first. */
  readonly follow: () => (line: string | undefined) => Reasoning;
}

/** A class with a method for each command, which a driver of the grader's own can call. */
export interface Controller {
  /** Its simple name, by the language's id. */
  readonly names: Readonly<Record<string, string>>;
  /** How many words follow each command. The method has the command's name, but for letter case. */
  readonly commands: Readonly<Record<string, number>>;
  readonly lastCommand: string;
  /** The messages that it must throw. Keep to syntax that Java and .NET read as JavaScript does. */
  readonly thrownMessages: RegExp;
  /** The statement's rule that says so. */
  readonly throwRule: string;
}

/** Another course's version of the exercise, which has the same name and other rules. */
export interface OtherEdition {
  /** A file that only a solution to that edition has. */
  readonly file: RegExp;
  readonly message: string;
}

export interface UnitTests {
  readonly sources: Files;
  /** The problem's own jars. */
  readonly jars: Files;
  /** By `Class.method` or by `Class`. Any other test weighs 1. */
  readonly weights: ReadonlyMap<string, number>;
  /** For each test, in place of the scripts' time limit. */
  readonly seconds?: number | undefined;
}

export type PartName = "structure" | "logic" | "unit";

/** All that a solution lost points for. */
export interface Losses {
  readonly tests: readonly Test[];
  readonly unitTests: readonly string[];
  readonly errors: readonly Finding[];
}

/** An exercise. Its tests are all that the grader needs; each other part makes the report better. */
export interface Problem {
  readonly id: string;
  /** Simplest first: the first to fail is the one that is shrunk. */
  tests(seed: number): Promise<Test[]>;
  /** Writes new tests, for `games-judge generate`. */
  generate?(seed: number, count: number): Promise<Test[]>;
  readonly reference?: Reference;
  readonly shrinking?: Shrinking;
  /** The words of the exercise's own language, such as its commands, in lower case. All others are data. */
  readonly keywords?: ReadonlySet<string>;
  readonly explainer?: Explainer;
  readonly live?: LiveReplay;
  /** The Java classes that are asked for. */
  readonly structure?: Structure | undefined;
  readonly controller?: Controller;
  /** Starter code and drivers, which replace a student's own copies. */
  readonly given?: Files;
  readonly unitTests?: UnitTests | undefined;
  /** Without them, each scored test and each class is worth one point. */
  readonly points?: Readonly<Partial<Record<PartName, number>>> | undefined;
  /** The code page of this class's files that are not UTF-8. */
  readonly encoding?: string | undefined;
  readonly checker?: Checker;
  readonly limits?: {
    readonly seconds?: number | undefined;
    readonly memoryMegabytes?: number | undefined;
    readonly outputMegabytes?: number | undefined;
  };
  /** Throws a `JudgeError` if any of these is the problem's own mistake. */
  audit?(losses: Losses): Promise<void>;
  readonly otherEdition?: OtherEdition;
}
