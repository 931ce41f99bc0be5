/**
 * Makes copies of the reference that show whether an answer depends on rounding. Right solutions
 * may round differently, so such an answer is not a fair test.
 */
import { edited } from "../../shapes/edits.js";
import { NUMBER_IN_CODE, type CodeFile } from "./code.js";

/** Far more than the error of a double, and far less than a cent. */
const NUDGE = 1e-11;
const MORE_DECIMALS = 9;
const NEAR_A_TIE = 1e-5;

/**
 * The number of decimals in `%.2f`, `{x:.2f}`, `{x:F2}`, `toFixed(2)`, `setprecision(2)` and
 * `round(x, 2)`.
 */
const DECIMALS =
  /(?<=[%:]\d*\.)\d(?=l?f|\})|(?<=[:"][fF])\d(?=[}"])|(?<=(?:toFixed|setprecision)\()\d|(?<=\b[rR]ound\([^\n]*, ?)\d(?=\))/g;
const COMPARED = /[<>]=?\s*$|[=!]=\s*$/;
const COMPARES = /^\w?\s*([<>]|[=!]=)/;

function rewritten(
  code: readonly CodeFile[],
  rewrite: (file: CodeFile) => string,
): Map<string, string> {
  return new Map(
    code.flatMap((file) => (rewrite(file) === file.text ? [] : [[file.name, rewrite(file)]])),
  );
}

/** The changed files of a copy that prints more decimals. Empty if the reference rounds nothing. */
export const preciseCopyOf = (code: readonly CodeFile[]): Map<string, string> =>
  rewritten(code, ({ text }) => text.replace(DECIMALS, `${MORE_DECIMALS}`));

/**
 * Changes constants such as 0.85 by a tiny amount. A double cannot hold them exactly, so solutions
 * that compute in another order get slightly different results. This imitates that.
 */
function nudged({ text, bare }: CodeFile, direction: number): string {
  const edits = [...bare.matchAll(NUMBER_IN_CODE)].flatMap(({ 0: found, index: from }) => {
    const to = from + found.length;
    const isExact = Number.isInteger(Number(found) * 2 ** 20);
    const isThreshold =
      COMPARED.test(bare.slice(Math.max(0, from - 9), from)) ||
      COMPARES.test(bare.slice(to, to + 9));
    return isExact || isThreshold
      ? []
      : [{ from, to, text: `${Number(found) * (1 + direction * NUDGE)}` }];
  });
  return edited(text, edits);
}

export const nudgedCopiesOf = (code: readonly CodeFile[]): Map<string, string>[] =>
  [1, -1]
    .map((direction) => rewritten(code, (file) => nudged(file, direction)))
    .filter(({ size }) => size > 0);

const NUMBER = /-?\d+(?:\.(\d+))?/g;

/** Whether a number lies halfway between two roundings, as 2.125 does, or is printed as -0.00. */
export function hasTie(output: string, precise: string): boolean {
  const exact = precise.match(NUMBER) ?? [];
  return [...output.matchAll(NUMBER)].some(([number, decimals = ""], at) => {
    const scaled = Math.abs(Number(exact[at])) * 10 ** decimals.length;
    return (
      /^-0\.0+$/.test(number) || (exact[at] !== number && Math.abs((scaled % 1) - 0.5) < NEAR_A_TIE)
    );
  });
}
