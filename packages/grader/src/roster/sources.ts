/** A student's own sources, tidied: for marking loose files, for `--extract`, and for finding copies. */
import { createHash } from "node:crypto";
import { replaceComments } from "../files/comments.js";
import { baseName, commonFolder, filesIn, type Files } from "../files/files.js";
import { readSource } from "../files/source-text.js";
import { isInBuildFolder, isSource } from "../intake/kinds.js";
import { isJava, properPath, scanSource } from "../languages/java/scan.js";
import { selectSources } from "../languages/java/select.js";
import type { BuildContext } from "../languages/language.js";

/** Puts loose Java files back in their packages' folders, which a course site's upload loses. */
export function intoPackages(files: Files, encoding: string | undefined): Files {
  if ([...files.keys()].some((name) => name.includes("/"))) return files;
  const moved = [...files].map(([name, bytes]) => {
    const place =
      isJava(name) && isSource(name)
        ? properPath(scanSource(name, readSource(name, bytes, encoding).text))
        : name;
    return [place, bytes] as const;
  });
  const placed = new Map(moved);
  return placed.size === files.size ? placed : files;
}

/** As they were sent, by the paths that they would have in a tidy project. */
export function ownSources(files: Files, context: BuildContext): Files {
  const java = selectSources(files, context).sources.map(
    (source) => [properPath(source), files.get(source.file) ?? new Uint8Array()] as const,
  );
  const given = new Set([...(context.problem.given?.keys() ?? [])].map(baseName));
  const others = new Map(
    [...files].filter(
      ([name]) =>
        isSource(name) && !isJava(name) && !isInBuildFolder(name) && !given.has(baseName(name)),
    ),
  );
  return new Map([...java, ...filesIn(others, commonFolder([...others.keys()]))]);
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
