/** A call of a function with values that can be written out, as a doctest makes it. */

export type CallValue =
  /** A word is `True`, `None` or the like. A string's text is without its quotes. */
  | { readonly type: "number" | "word" | "string"; readonly text: string }
  /** A dictionary's items are pairs. */
  | {
      readonly type: "list" | "tuple" | "set" | "dict" | "pair";
      readonly items: readonly CallValue[];
    };

export interface Call {
  readonly name: string;
  /** What stands around it, as in `sorted(` and `)`. */
  readonly before: string;
  readonly after: string;
  /** A label is `name=`, or empty. */
  readonly arguments: readonly { readonly label: string; readonly value: CallValue }[];
}
