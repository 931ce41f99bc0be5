/** What a course asks of a Java solution's classes. Types are written by their simple names. */

export interface ClassRule {
  readonly name: string;
  readonly package: string;
  readonly kind: "class" | "abstract class" | "interface";
  readonly extends?: string;
  readonly implements?: string;
  /** The constructor's parameters, as in `CardRepository,String`. */
  readonly parameters?: string;
  /** As in `boolean remove(Player)`; without a return type where the statement leaves it open. */
  readonly methods?: readonly string[];
}

/** A value for the probe to compute. `keep` and `kept` let one object be used twice. */
export type Expression =
  | string
  | number
  | null
  | { readonly create: string; readonly args: readonly Expression[] }
  | { readonly call: string; readonly on: Expression; readonly args: readonly Expression[] }
  | { readonly keep: Expression }
  | { readonly kept: true };

/** Behaviour that no script can reach. */
export interface Guard {
  /** As a student would write it. */
  readonly label: string;
  /** Evaluated in order; the last one's result is judged. */
  readonly steps: readonly Expression[];
  /** The message of an IllegalArgumentException, or the value as Java prints it. */
  readonly expected: { readonly throws: string } | { readonly returns: string };
}

export interface Structure {
  /** The class whose `main` is run, and its package. */
  readonly entry: { readonly name: string; readonly package: string };
  readonly classes: readonly ClassRule[];
  readonly guards: readonly Guard[];
  /** Whether a field that is not private is an error, or only bad style. */
  readonly privateFields: "error" | "warning";
  /** The course's tests are in the classes' own package, so nothing has to be public. */
  readonly sharesPackage?: boolean;
  /** Sources by class name, for a submission that lacks them. They declare the entry's package. */
  readonly supplied?: Readonly<Record<string, string>>;
  /** For a driver that opens two Scanners: hand it standard input a byte at a time. */
  readonly tricklesInput?: boolean;
}

export const create = (name: string, ...args: Expression[]): Expression => ({ create: name, args });

export const call = (on: Expression, method: string, ...args: Expression[]): Expression => ({
  call: method,
  on,
  args,
});

export const KEPT: Expression = { kept: true };
