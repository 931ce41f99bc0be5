/**
 * Changes that cannot alter what a program prints. Listing them would only waste the instructor's
 * time.
 */
import { escapePattern } from "../../support/lines.js";
import type { Change } from "./changes.js";
import { NUMBER_IN_CODE } from "./code.js";
import { conditionsIn, isPython } from "./conditions.js";

const indentOf = (line: string): number => line.length - line.trimStart().length;
const codeLinesOf = (text: string): string[] =>
  text.split("\n").filter((line) => line.trim() !== "");

/** In Python, a `continue` after which the loop has nothing more to do. */
function isLastInLoop({ file, from, to }: Change): boolean {
  if (!isPython(file) || file.bare.slice(from, to).trim() !== "continue") return false;
  const before = codeLinesOf(file.bare.slice(0, to));
  let depth = indentOf(before.at(-1) ?? "");
  let outer = depth;
  const loop = before.findLast((line) => {
    const isAround = indentOf(line) < outer;
    outer = Math.min(outer, indentOf(line));
    return isAround && /^\s*(for|while)\b/.test(line);
  });
  for (const line of codeLinesOf(file.bare.slice(to))) {
    if (indentOf(line) <= indentOf(loop ?? "")) return true;
    if (indentOf(line) > depth) continue;
    if (!/^\s*(elif|else)\b/.test(line)) return false;
    depth = indentOf(line);
  }
  return true;
}

/**
 * Whether the change only affects equal values in code such as `if x > best: best = x`. There, `>`
 * and `>=` give the same result.
 */
function keepsOnlyTheValue({ file, from, kind }: Change): boolean {
  const condition = conditionsIn(file).find((each) => each.from <= from && from < each.to);
  if (kind !== "comparison" || !condition) return false;
  const sides = file.bare.slice(condition.from, condition.to).split(/[<>]=?/);
  const [one, other] = sides.map((side) => escapePattern(side.trim()));
  const keeps = String.raw`(?:${one} ?= ?${other}|${other} ?= ?${one})`;
  const rest = file.bare.slice(condition.to);
  if (sides.length !== 2) return false;
  if (!isPython(file)) {
    const body = String.raw`^\)\s*(?:\{\s*${keeps};?\s*\}|${keeps};)(?!\s*else)`;
    return new RegExp(body).test(rest);
  }
  const [found] = new RegExp(String.raw`^:\s*${keeps} *\n`).exec(rest) ?? [];
  const [next = ""] = codeLinesOf(rest.slice(found?.length));
  const own = codeLinesOf(file.bare.slice(0, condition.to)).at(-1) ?? "";
  return found !== undefined && indentOf(next) <= indentOf(own) && !/^\s*el(if|se)\b/.test(next);
}

/**
 * Whether the change is to a boundary that the previous condition already has. After `if x < 200`,
 * the 200 in `elif 200 <= x` repeats it, so only the first 200 is worth changing.
 */
function repeatsBoundary({ file, from, to, kind, text: changed }: Change): boolean {
  const conditions = conditionsIn(file);
  const at = conditions.findIndex((each) => each.from <= from && from < each.to);
  const [earlier, own] = [conditions[at - 1], conditions[at]];
  const isAboutBoundary = kind === "constant" || (kind === "guard" && /true/i.test(changed));
  if (!isAboutBoundary || !earlier || !own) return false;
  if (!/(elif|else +if)[ (]*$/.test(file.bare.slice(earlier.to, own.from))) return false;
  const text = file.bare.slice(earlier.from, earlier.to);
  const numbers: readonly string[] = text.match(NUMBER_IN_CODE) ?? [];
  const isOneRange = /[<>]/.test(text) && !/[=!]=|["']/.test(text);
  return (
    isOneRange && numbers.includes(file.bare.slice(from, to).match(NUMBER_IN_CODE)?.join() ?? "")
  );
}

export const isHarmless = (change: Change): boolean =>
  isLastInLoop(change) || keepsOnlyTheValue(change) || repeatsBoundary(change);
