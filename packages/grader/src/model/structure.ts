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
  /** Another one gets only a warning. */
  readonly package: string;
  /** What it must be declared as. */
  readonly kind: "class" | "abstract class" | "interface";
  /** Its parent, at any remove. */
  readonly extends?: string;
  /** Its interfaces, at any remove. */
  readonly implements?: readonly string[];
  /** The parameters of each constructor that the statement names. */
  readonly constructors?: readonly (readonly string[])[];
  /** The statement names no constructor, but the course's own tests call one without arguments. */
  readonly needsDefaultConstructor?: boolean;
  /** Its own or inherited ones. */
  readonly methods?: readonly MethodRule[];
  /** The names that the statement gives its fields and constants. */
  readonly fields?: readonly string[];
  /** No field or method may be static. */
  readonly forbidsStatic?: boolean;
  /** It keeps things in arrays, and uses none of Java's collections. */
  readonly forbidsCollections?: boolean;
}

/** A value for the probe to compute. `keep` and `kept` let one object be used twice. */
export type Expression =
  | string
  | number
  | null
  | { readonly create: string; readonly args: readonly Expression[] }
  | { readonly call: string; readonly on: Expression; readonly args: readonly Expression[] }
  | { readonly keep: Expression }
  | { readonly kept: true }
  /** The first option whose class exists, so that one missing class leaves no others untested. */
  | { readonly firstOf: readonly Expression[] };

/** The message of an IllegalArgumentException, or a value as Java prints it. */
export type Expectation =
  | { readonly throws: string }
  | { readonly returns: string }
  | { readonly neverReturns: RegExp; readonly because: string };

/** Behaviour of one class, tried by calling it directly. */
export interface Guard {
  /** The class that loses its points. */
  readonly owner: string;
  /** As a student would write it. */
  readonly label: string;
  /** Evaluated in order; the last one's result is compared with `expected`. */
  readonly steps: readonly Expression[];
  /** What the last step must do. */
  readonly expected: Expectation;
  /** The statement does not demand it, so it is only warned of. */
  readonly isAdvice?: boolean;
  /** The label of an earlier guard. If that one fails, this one is skipped, as it would fail too. */
  readonly dependsOn?: string;
}

/** The classes that an exercise asks for. */
export interface Structure {
  /** The class whose `main` is run, and its package. */
  readonly entry: { readonly name: string; readonly package: string };
  /** Each earns an equal share of the points. */
  readonly classes: readonly ClassRule[];
  /** Calls that try what each class does. */
  readonly guards: readonly Guard[];
  /** Whether a field that is not private is an error, or only bad style. */
  readonly privateFields: Finding["severity"];
  /** The course's tests are in the classes' own package, so nothing has to be public. */
  readonly sharesPackage?: boolean;
  /** Sources by class name, for a submission that lacks them. They declare the entry's package. */
  readonly supplied?: Readonly<Record<string, string>>;
  /** For a driver that opens two Scanners: hand it standard input a byte at a time. */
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
