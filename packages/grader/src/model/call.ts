/** A call of a function with values that can be written out, as a doctest makes it. */

export type CallValue =
  /**
   * A "word" is a bare name such as `True` or `None`. A string's `text` has no quotes around it.
   */
  | { readonly type: "number" | "word" | "string"; readonly text: string }
  /** A dictionary's items are pairs. */
  | {
      readonly type: "list" | "tuple" | "set" | "dict" | "pair";
      readonly items: readonly CallValue[];
    };

export interface Call {
  readonly name: string;
  /** The code before and after the call. In `sorted(f(1))`, these are `sorted(` and `)`. */
  readonly before: string;
  readonly after: string;
  /** `label` is `name=` for a keyword argument, and empty for any other argument. */
  readonly arguments: readonly { readonly label: string; readonly value: CallValue }[];
}
