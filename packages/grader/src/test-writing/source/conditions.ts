/** Finds the conditions of `if` in code without strings or comments. */
import type { CodeFile } from "./code.js";

export interface Span {
  readonly from: number;
  readonly to: number;
}

/**
 * Where an expression that starts here ends: at one of these signs, or at a bracket that it did not
 * open.
 */
export function endOfExpression(bare: string, from: number, ending: RegExp): number {
  let depth = 0;
  for (let at = from; at < bare.length; at++) {
    if (depth === 0 && ending.test(bare.slice(at, at + " else ".length))) return at;
    if ("([{".includes(bare.charAt(at))) depth++;
    if (")]}".includes(bare.charAt(at)) && depth-- === 0) return at;
  }
  return bare.length;
}

export const isPython = ({ name }: CodeFile): boolean => /\.py$/i.test(name);

export function conditionsIn(file: CodeFile): Span[] {
  const { name, bare } = file;
  const hasBrackets = !isPython(file) && !/\.(go|rs)$/i.test(name);
  const start = hasBrackets ? /(?<!#)\bif\s*\(/g : /\b(?:el)?if\b\s*/g;
  let ending = isPython(file) ? /^(:(?!=)|\selse\b|\n)/ : /^\s*\{/;
  if (hasBrackets) ending = /^\)/;
  return [...bare.matchAll(start)].map((match) => {
    const from = match.index + match[0].length;
    return { from, to: endOfExpression(bare, from, ending) };
  });
}
