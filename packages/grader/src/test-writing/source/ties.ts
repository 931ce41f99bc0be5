/**
 * Makes "twins" of the reference: copies that are also right, unless the statement says otherwise.
 * They sort equal items the other way round, choose another of several equally good items, or keep
 * another order in hash tables. A script on which a twin differs is not a fair test.
 */
import type { CodeFile } from "./code.js";

type Rewrite = readonly [extension: RegExp, pattern: RegExp, replacement: string];

/**
 * A Java comparator that reverses a list, because it says that each item comes before the previous
 * one.
 */
const BACKWARDS = "(games$$a, games$$b) -> -1";

const OTHER_TIES: readonly Rewrite[] = [
  [/\.java$/, /\.sorted\(/g, `.sorted(${BACKWARDS})$&`],
  [/\.java$/, /\bCollections\.sort\(([\w.]+)/g, "Collections.reverse($1); $&"],
  [/\.java$/, /(?<![\w.])(?!Collections|Arrays)([\w.]+)\.sort\(/g, `$1.sort(${BACKWARDS}); $&`],
  [/\.cs$/, /\.OrderBy(Descending)?\(/g, ".AsEnumerable().Reverse()$&"],
  [/\.[cm]?js$/, /\.(sort|toSorted)\(/g, ".reverse()$&"],
  [
    /\.py$/,
    /(?<![\w.])(sorted|max|min)(?=\([^\n]*\bkey\s*=)/g,
    "(lambda items, **how: $1(list(items)[::-1], **how))",
  ],
  [/\.py$/, /([\w.]+)\.sort\(/g, "$1.reverse(); $&"],
  [/\.(cc|cpp|cxx)$/, /(?:std::)?(?:stable_)?sort\(([^,]+,[^,;]+?\(\))/g, "std::reverse($1), $&"],
];

/** `if (x > best) { best = x` keeps the first of equal items, and with `>=` it keeps the last. */
const KEEPS_BEST = String.raw`(?=[^\n]*\n?(?:[^\n]*\n){0,3}?[^\n]*?(?<![\w.])(?:\3 ?= ?\1|\1 ?= ?\3)(?![\w.(]))`;
const OTHER_BEST: readonly Rewrite[] = [
  [
    /./,
    new RegExp(String.raw`(?<=if ?\(?)([\w.[\]()]+?) ([<>]) (\w+)\b${KEEPS_BEST}`, "g"),
    "$1 $2= $3",
  ],
  [
    /./,
    new RegExp(String.raw`(?<=if ?\(?)([\w.[\]()]+?) ([<>])= (\w+)\b${KEEPS_BEST}`, "g"),
    "$1 $2 $3",
  ],
];

const OTHER_HASHING: readonly Rewrite[] = [
  [/\.java$/, /\bnew Hash(Map|Set)\b/g, "new java.util.LinkedHash$1"],
];

/** Each copy is the new texts of the files that differ. */
export function twinsOf(code: readonly CodeFile[]): Map<string, string>[] {
  const twins = [OTHER_TIES, ...OTHER_BEST.map((rewrite) => [rewrite]), OTHER_HASHING].map(
    (rewrites) => {
      const texts = new Map<string, string>();
      for (const { name, text } of code) {
        let changed = text;
        for (const [extension, pattern, replacement] of rewrites) {
          if (extension.test(name)) changed = changed.replace(pattern, replacement);
        }
        if (changed !== text) texts.set(name, changed);
      }
      return texts;
    },
  );
  return twins.filter((texts) => texts.size > 0);
}
