/** A terminal's bytes as keys and mouse events. Node's own key parser does not know the mouse. */
/* eslint-disable no-control-regex -- control characters are the subject here */

export type Key =
  | "up"
  | "down"
  | "left"
  | "right"
  | "home"
  | "end"
  | "enter"
  | "tab"
  | "backspace"
  | "escape"
  | "interrupt"
  | "suspend";

export type Input =
  | { readonly kind: "key"; readonly key: Key }
  | { readonly kind: "text"; readonly text: string }
  /** Cells count from 0. Without a button, the mouse has only moved. */
  | {
      readonly kind: "mouse";
      readonly x: number;
      readonly y: number;
      readonly button: "left" | "right" | undefined;
    };

const CONTROLS: Readonly<Record<string, Key>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x1b": "escape",
  "\x03": "interrupt",
  "\x04": "interrupt",
  "\x1a": "suspend",
};
const SEQUENCES: Readonly<Record<string, Key>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  "1~": "home",
  "4~": "end",
};
const BUTTONS: Readonly<Record<string, "left" | "right">> = { 0: "left", 2: "right" };

const TOKEN = /\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\r\n|[^]/gu;
const UNFINISHED = /\x1b(\[[0-?]{0,20}|O)?$/;

function interpret(token: string): Input | undefined {
  const [, code = "", column, row] = /^\x1b\[<(\d+);(\d+);(\d+)M$/.exec(token) ?? [];
  if (code !== "")
    return { kind: "mouse", x: Number(column) - 1, y: Number(row) - 1, button: BUTTONS[code] };
  const key = token.length > 2 ? SEQUENCES[token.slice(2)] : CONTROLS[token.charAt(0)];
  if (key) return { kind: "key", key };
  return /\p{Cc}/u.test(token) ? undefined : { kind: "text", text: token };
}

/** `rest` may be the start of a sequence, and is for the caller to hold until more comes. */
export function parseInput(text: string, complete: boolean): { inputs: Input[]; rest: string } {
  const rest = complete ? "" : (UNFINISHED.exec(text)?.[0] ?? "");
  const tokens = text.slice(0, text.length - rest.length).match(TOKEN) ?? [];
  return { inputs: tokens.flatMap((token) => interpret(token) ?? []), rest };
}
