/**
 * A student's own sources, tidied: for marking loose files, for `--extract`, and for finding
 * copies.
 */
import { createHash } from "node:crypto";
import { replaceComments } from "../files/comments.js";
import { baseName, commonFolder, filesIn, type Files } from "../files/files.js";
import { readSource } from "../files/source-text.js";
import { isInBuildFolder, isSource } from "../intake/kinds.js";
import { languageOf, LANGUAGES } from "../languages/index.js";
import type { BuildContext } from "../languages/language.js";

/** Puts loose files back in their packages' folders, which a course site's upload loses. */
export function intoPackages(files: Files, encoding: string | undefined): Files {
  if ([...files.keys()].some((name) => name.includes("/"))) return files;
  const moved = [...files].map(([name, bytes]) => {
    const packages = isSource(name) ? languageOf(name)?.packages : undefined;
    const place = packages?.placeOf(name, readSource(name, bytes, encoding).text) ?? name;
    return [place, bytes] as const;
  });
  const placed = new Map(moved);
  return placed.size === files.size ? placed : files;
}

/**
 * The student's own sources, unchanged. The key is the path that each would have in a tidy project.
 */
export function ownSources(files: Files, context: BuildContext): Files {
  const placed = LANGUAGES.flatMap(({ packages }) => [
    ...(packages?.ownSources(files, context) ?? []),
  ]);
  const given = new Set([...(context.problem.given?.keys() ?? [])].map(baseName));
  const others = new Map(
    [...files].filter(
      ([name]) =>
        isSource(name) &&
        !languageOf(name)?.packages &&
        !isInBuildFolder(name) &&
        !given.has(baseName(name)),
    ),
  );
  return new Map([...placed, ...filesIn(others, commonFolder([...others.keys()]))]);
}

/** Spaces inside a string are kept, since they change what a program prints. */
const SPACING = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?)|\s+/g;

/** Equal for two submissions that differ only in comments, spacing and their files' names. */
export function fingerprintOf(sources: Files): string | undefined {
  const codes = [...sources].map(([name, bytes]) =>
    replaceComments(name, readSource(name, bytes).text, () => "").replace(SPACING, "$1"),
  );
  const code = codes
    .filter((each) => each !== "")
    .sort()
    .join("\0");
  return code === "" ? undefined : createHash("sha256").update(code).digest("base64");
}
