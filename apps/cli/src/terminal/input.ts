/** A terminal's bytes as keys and mouse events. Node's own key parser does not know the mouse. */
/* eslint-disable no-control-regex -- control characters are the subject here */

export type Key =
  | "up"
  | "down"
  | "left"
  | "right"
  | "home"
  | "end"
  | "page-up"
  | "page-down"
  | "enter"
  | "tab"
  | "backspace"
  | "delete"
  | "escape"
  | "help"
  | "interrupt"
  | "suspend";

/** Cells count from 0. A `press` and a `release` are the left button's. */
export interface Mouse {
  readonly kind: "mouse";
  readonly x: number;
  readonly y: number;
  readonly action: "move" | "press" | "release" | "right-press";
}

export type Input =
  | { readonly kind: "key"; readonly key: Key }
  | { readonly kind: "text"; readonly text: string }
  | Mouse;

const CONTROLS: Readonly<Record<string, Key>> = {
  "\r\n": "enter",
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
/** What follows `ESC [` or `ESC O`, without any modifiers. */
const SEQUENCES: Readonly<Record<string, Key>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  "1~": "home",
  "7~": "home",
  "4~": "end",
  "8~": "end",
  "3~": "delete",
  "5~": "page-up",
  "6~": "page-down",
  // F1: in xterm, in rxvt, and on the Linux console.
  P: "help",
  "11~": "help",
  "[A": "help",
};
/**
 * In its application mode, the keypad sends `ESC O` and a letter. The letter's code is the code of
 * the key's character plus this.
 */
const KEYPAD_OFFSET = 64;

// A mouse report is `ESC [ < code ; column ; row`, then M for a press or m for a release.
const BUTTON_BITS = 0b11;
const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;
/** By the button's bits. Turning the wheel sideways does nothing. */
const WHEEL_KEYS: readonly Key[] = ["up", "down"];
const MOTION_BIT = 32;
const WHEEL_BIT = 64;

/** A Linux console's function key, an `ESC [` or `ESC O` sequence, CR LF, or any one character. */
const TOKEN = /\x1b\[\[.|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\r\n|[^]/gu;
/** The start of one of those sequences, at the end of the text. */
const UNFINISHED = /\x1b(\[[0-?]{0,30}|\[\[|O)?$/;

function readMouse(token: string): Input | undefined {
  const [, digits, column, row, ending] = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(token) ?? [];
  if (digits === undefined) return undefined;
  const code = Number(digits);
  const button = code & BUTTON_BITS;
  const place = { kind: "mouse", x: Number(column) - 1, y: Number(row) - 1 } as const;
  const isPress = ending === "M";
  if (code & WHEEL_BIT) {
    const key = WHEEL_KEYS[button];
    return key && { kind: "key", key };
  }
  if (code & MOTION_BIT) return { ...place, action: "move" };
  if (button === LEFT_BUTTON) return { ...place, action: isPress ? "press" : "release" };
  if (button === RIGHT_BUTTON && isPress) return { ...place, action: "right-press" };
  return undefined;
}

function readSequence(token: string): Input | undefined {
  if (/^\x1bO[Mj-y]$/.test(token)) {
    return interpret(String.fromCharCode(token.charCodeAt(2) - KEYPAD_OFFSET));
  }
  // Shift, Alt and Ctrl add a number: Ctrl-Up is `1;5A`, and Ctrl-Delete is `3;5~`.
  const bare = token.slice(2).replace(/^1;\d+(?=[A-Z])|;\d+(?=~)/, "");
  const key = SEQUENCES[bare];
  return key ? { kind: "key", key } : readMouse(token);
}

function interpret(token: string): Input | undefined {
  const key = CONTROLS[token];
  if (key) return { kind: "key", key };
  if (token.startsWith("\x1b")) return readSequence(token);
  return /\p{Cc}/u.test(token) ? undefined : { kind: "text", text: token };
}

/** Parses a terminal's input. `rest` may be the start of a sequence: keep it until more comes. */
export function parseInput(text: string): { inputs: Input[]; rest: string } {
  const rest = UNFINISHED.exec(text)?.[0] ?? "";
  const tokens = text.slice(0, text.length - rest.length).match(TOKEN) ?? [];
  return { inputs: tokens.flatMap((token) => interpret(token) ?? []), rest };
}

/** A key by its name, or a typed character. Undefined for the mouse. */
export function keyOf(input: Input): string | undefined {
  if (input.kind === "mouse") return undefined;
  return input.kind === "key" ? input.key : input.text;
}
