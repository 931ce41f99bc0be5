/** What a course asks of a Java solution's classes. Types are written by their simple names. */
import type { Finding } from "./result.js";

/** A method that a class must have. */
export interface MethodRule {
  /** Letter case counts. */
  readonly name: string;
  /** Their types. */
  readonly parameters: readonly string[];
  /** Absent where the statement leaves it open. */
  readonly returns?: string | undefined;
  /** Otherwise it must be public. */
  readonly isPrivate?: boolean;
}

/** A class or an interface that a solution must have. */
export interface ClassRule {
  /** Its simple name. */
  readonly name: string;
  /** The package that it should be in. A class in another package gets only a warning. */
  readonly package: string;
  /** What it must be declared as. */
  readonly kind: "class" | "abstract class" | "interface";
  /** A class that it must extend, directly or through other classes. */
  readonly extends?: string;
  /** Interfaces that it must implement, directly or through its parents. */
  readonly implements?: readonly string[];
  /** The parameters of each constructor that the statement names. */
  readonly constructors?: readonly (readonly string[])[];
  /** The statement names no constructor, but the course's own tests call one without arguments. */
  readonly needsDefaultConstructor?: boolean;
  /** Methods that it must have. An inherited method counts too. */
  readonly methods?: readonly MethodRule[];
  /** The names that the statement gives its fields and constants. */
  readonly fields?: readonly string[];
  /** No field or method may be static. */
  readonly forbidsStatic?: boolean;
  /** It keeps things in arrays, and uses none of Java's collections. */
  readonly forbidsCollections?: boolean;
}

/**
 * A value that the probe (`Probe.java`, which calls a solution's classes) computes. `keep` saves an
 * object and `kept` gives it back, so that two steps can use the same object.
 */
export type Expression =
  | string
  | number
  | null
  | { readonly create: string; readonly args: readonly Expression[] }
  | { readonly call: string; readonly on: Expression; readonly args: readonly Expression[] }
  | { readonly keep: Expression }
  | { readonly kept: true }
  /**
   * Uses the first option whose class the solution has. So one missing class does not keep other
   * classes from being tested.
   */
  | { readonly firstOf: readonly Expression[] };

/**
 * What a guard's last step must do: throw an IllegalArgumentException with this message, return a
 * value that Java prints as this text, or never return a value that matches a pattern.
 */
export type Expectation =
  | { readonly throws: string }
  | { readonly returns: string }
  | { readonly neverReturns: RegExp; readonly because: string };

/**
 * A small check of one class, made by calling it directly. For example: the constructor must throw
 * when the name is empty.
 */
export interface Guard {
  /** The class that loses its points. */
  readonly owner: string;
  /** The call as a student would write it in Java. Messages show it. */
  readonly label: string;
  /** Evaluated in order; the last one's result is compared with `expected`. */
  readonly steps: readonly Expression[];
  /** What the last step must do. */
  readonly expected: Expectation;
  /** The statement does not demand it, so it is only warned of. */
  readonly isAdvice?: boolean;
  /**
   * The label of an earlier guard. If that one fails, this one is skipped, as it would fail too.
   */
  readonly dependsOn?: string;
}

/** The classes that an exercise asks for. */
export interface Structure {
  /** The class whose `main` is run, and its package. */
  readonly entry: { readonly name: string; readonly package: string };
  /** Each earns an equal share of the points. */
  readonly classes: readonly ClassRule[];
  /** Checks that call the classes directly, to see how they behave. */
  readonly guards: readonly Guard[];
  /** Whether a field that is not private is an error, or only bad style. */
  readonly privateFields: Finding["severity"];
  /** The course's tests are in the classes' own package, so nothing has to be public. */
  readonly sharesPackage?: boolean;
  /**
   * Source code by class name, which is added to a submission that does not have that class. Each
   * source declares the package of `entry`.
   */
  readonly supplied?: Readonly<Record<string, string>>;
  /**
   * Gives the program its standard input one byte at a time. A program that opens two Scanners
   * needs this, or the first Scanner would take all the input into its buffer.
   */
  readonly feedsInputByByte?: boolean;
}

/** Creates an object of a class. */
export const create = (name: string, ...args: Expression[]): Expression => ({ create: name, args });

/** Calls a method of an object. */
export const call = (on: Expression, method: string, ...args: Expression[]): Expression => ({
  call: method,
  on,
  args,
});

/** The object that `keep` last kept. */
export const KEPT: Expression = { kept: true };

export function describeMethod({ name, parameters, returns, isPrivate }: MethodRule): string {
  const words = [isPrivate ? "private" : undefined, returns, `${name}(${parameters.join(", ")})`];
  return words.filter((word) => word !== undefined).join(" ");
}

/** A public method, from its return type, its name and its parameters' types. */
export const method = (
  returns: string | undefined,
  name: string,
  ...parameters: string[]
): MethodRule => ({
  name,
  parameters,
  returns,
});
