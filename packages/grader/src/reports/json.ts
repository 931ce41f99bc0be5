import type { Result } from "../model/result.js";
import type { ClassResults } from "./class-results.js";

/** Control and text-direction characters, which JSON does not escape and a terminal would obey. */
const UNSAFE_IN_A_TERMINAL = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** A result as JSON that is safe to print on a terminal. */
export function jsonReport(value: Result | ClassResults): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(UNSAFE_IN_A_TERMINAL, escape)}\n`;
}
