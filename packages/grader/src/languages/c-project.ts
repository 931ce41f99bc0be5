/** Which files make up a program in C or C++, in any layout and without its Makefile. */
import path from "node:path";
import { replaceComments } from "../files/comments.js";
import { baseName, commonFolder, foldersAbove, type Files } from "../files/files.js";
import { roughText } from "../files/source-text.js";
import { isInBuildFolder, isOwnFile } from "../intake/kinds.js";
import { bestBy } from "../support/collections.js";
import type { PlainLanguage, Project, SourceList } from "./plain.js";

const HEADER = /\.(h|hh|hpp|hxx|inc|tpp)$/i;
const IS_C = /\.c$/i;
const CODE = /\.(c|cc|cpp|cxx|c\+\+)$/i;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;
const VOID_MAIN = /\bvoid(\s+)main(\s*)\(/;

const stemOf = (file: string): string => path.posix.parse(file).name;

/** The files that a file names in its `#include` lines. */
function includedBy(file: string, files: Files): string[] {
  const lines = roughText(files.get(file) ?? new Uint8Array()).matchAll(INCLUDE);
  const names = new Set([...lines].map(([, name = ""]) => baseName(name)));
  return [...files.keys()].filter((other) => names.has(baseName(other)));
}

/**
 * The files that the program needs: `entry`, the headers that it includes, and for each header the
 * source with the same name (`list.c` for `list.h`). The same is repeated for each file found.
 */
function reachedFrom(entry: string, code: readonly string[], files: Files): Set<string> {
  const reached = new Set([entry]);
  // A loop over a Set also visits what is added on the way.
  for (const file of reached) {
    for (const header of includedBy(file, files)) {
      reached.add(header);
      const namesakes = code.filter((source) => stemOf(source) === stemOf(header));
      const nearest = bestBy(namesakes, (source) => commonFolder([source, header]).length);
      for (const source of nearest.slice(0, 1)) reached.add(source);
    }
  }
  return reached;
}

/** The headers that are named only in angle brackets, without their folders. */
function namedInBrackets(files: Files): Set<string> {
  const texts = [...files].filter(([file]) => HEADER.test(file) || CODE.test(file));
  const lines = texts.flatMap(([, bytes]) => [...roughText(bytes).matchAll(INCLUDE)]);
  const names = new Set(lines.map(([, name = ""]) => baseName(name)));
  for (const [line, name = ""] of lines) {
    if (line.includes('"')) names.delete(baseName(name));
  }
  return names;
}

/**
 * The compiler flags that say where to look for headers. A student's own `time.h` must be found for
 * `"time.h"`, but must not hide the system's `<time.h>`. GCC can search a folder either for quoted
 * names (`-iquote`) or after the system's folders (`-idirafter`), so one is chosen for each.
 */
function includeFlags(entry: string, files: Files): string[] {
  const headers = [...files.keys()].filter((file) => HEADER.test(file) && isOwnFile(file));
  const nearness = (file: string): number => commonFolder([file, entry]).length;
  const nearestFirst = headers.toSorted((a, b) => nearness(b) - nearness(a));
  const folders = new Set(nearestFirst.flatMap((header) => foldersAbove(header).reverse()));
  const inBrackets = namedInBrackets(files);
  const forBrackets = new Set(
    headers.filter((header) => inBrackets.has(baseName(header))).flatMap(foldersAbove),
  );
  return [...folders].flatMap((folder) => [
    forBrackets.has(folder) ? "-idirafter" : "-iquote",
    `./${folder}`,
  ]);
}

/**
 * The sets of files to try building, in order:
 * 1. The entry file with every source that has no `main`.
 * 2. The entry file with only the sources that its headers lead to, if those are fewer.
 */
function sourceLists({ entry, mains, files }: Project): SourceList[] {
  const isPart = (file: string): boolean =>
    (IS_C.test(entry) ? IS_C : CODE).test(file) && isOwnFile(file) && !mains.includes(file);
  const code = [...files.keys()].filter((file) => isPart(file) && !isInBuildFolder(file));
  const reached = reachedFrom(entry, code, files);
  // A source that another file includes is not compiled separately, or it would be defined twice.
  const included = new Set([...reached, ...code].flatMap((file) => includedBy(file, files)));
  const all = code.filter((file) => !included.has(file));
  const needed = all.filter((file) => reached.has(file));
  return (needed.length < all.length ? [all, needed] : [all]).map((others) => {
    const inC = IS_C.test(entry) ? [] : others.filter((file) => IS_C.test(file));
    const same = [entry, ...others.filter((file) => !inC.includes(file))];
    const asWord = (file: string): string => `./${file}`;
    const words = [
      ...includeFlags(entry, files),
      ...same.map(asWord),
      ...inC.flatMap((file) => ["-x", "c", asWord(file)]),
    ];
    return { files: [entry, ...others, ...reached], words };
  });
}

/**
 * Renames `void main`, and adds an `int main` that calls it and returns 0. A `void main` ends with
 * an unpredictable exit status, which would look like a crash.
 */
function withProperMain(text: string): string {
  if (!VOID_MAIN.test(replaceComments("main.c", text, () => ""))) return text;
  const renamed = text.replace(new RegExp(VOID_MAIN, "g"), "void$1void_main$2(");
  return `${renamed}\nint main(int n, char **words) { ((void (*)(int, char **)) void_main)(n, words); return 0; }\n`;
}

export const C_FAMILY = {
  sourceLists,
  adaptEntry: withProperMain,
  limitsAddressSpace: true,
  needsShortNames: true,
} satisfies Partial<PlainLanguage>;
