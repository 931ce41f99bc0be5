/** Patterns and counts as the instructor reads and writes them: `Add <new name>`, `rows - 1`. */
import { USES } from "../grammar/grammar.js";
import type { Count, Pattern, Place } from "./shape.js";

const PLACE = /<(?:([a-z|]+) )?(\p{L}[\p{L}\d_-]*)>/gu;
const COUNT = /^<?(\p{L}[\p{L}\d_-]*)>?(?: ([+-]) (\d+))?$/u;

export function printPattern(pattern: Pattern): string {
  const printPlace = ({ use, kind }: Place): string => (use ? `<${use} ${kind}>` : `<${kind}>`);
  return pattern.map((part) => (typeof part === "string" ? part : printPlace(part))).join("");
}

/** Throws for a pattern that is miswritten. */
export function parsePattern(text: string): Pattern {
  const parts: (string | Place)[] = [];
  let from = 0;
  for (const { 0: whole, 1: written, 2: kind = "", index } of text.matchAll(PLACE)) {
    const use = USES.find((each) => each === written);
    if (written !== undefined && !use) {
      throw new Error(`${whole} must start with one of ${USES.join(", ")}`);
    }
    if (text.startsWith("...", index + whole.length)) {
      throw new Error(`for many of ${whole}, write a kind with list and separator`);
    }
    parts.push(text.slice(from, index), { kind, use });
    from = index + whole.length;
  }
  return [...parts, text.slice(from)].filter((part) => part !== "");
}

export function printCount({ kind, plus }: Count): string | number {
  if (kind === undefined) return plus;
  return plus === 0 ? kind : `${kind} ${plus < 0 ? "-" : "+"} ${Math.abs(plus)}`;
}

export function parseCount(text: string): Count {
  if (/^\d+$/.test(text)) return { plus: Number(text) };
  const [, kind, sign = "+", amount = "0"] = COUNT.exec(text) ?? [];
  if (kind === undefined) {
    throw new Error("write a number, a kind, or a kind with a number, as in n - 1");
  }
  return { kind, plus: Number(sign + amount) };
}
