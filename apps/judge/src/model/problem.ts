import type { Random } from "@games/core";
import type { Structure } from "./structure.js";
import type { StartSession } from "../replay/session.js";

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

/** A small script that shows one rule. */
export interface NamedCase {
  readonly name: string;
  readonly lines: readonly string[];
  /** What a failure on a line of this topic means here, where that is more than the topic's rule. */
  readonly focus?: Pick<Reasoning, "topic" | "rule">;
}

/** An exercise, as data and functions. The grader knows nothing else about it. */
export interface Problem {
  readonly id: string;
  /** The reference solution. */
  readonly session: StartSession;
  /** Follows a script beside the reference. Given nothing, it explains what is printed first. */
  explainer(): (line: string | undefined) => Reasoning;
  /** Simplest first: the first to fail is the one that is shrunk. */
  readonly cases: readonly NamedCase[];
  /** Each pushes one dimension that a solution could get wrong. */
  readonly generators: Readonly<Record<string, (random: Random) => string[]>>;
  /** For the shrinker: the lines less whatever the statement leaves open, or undefined if no script remains. */
  settle(lines: readonly string[]): string[] | undefined;
  readonly java: Structure;
}
