/** What can be told about Java sources without compiling them. */
import path from "node:path";
import { decodeText } from "@games/core/text";
import type { Files } from "../../files/files.js";
import { isSource } from "../../intake/kinds.js";
import { warning, type Finding } from "../../model/result.js";

export interface JavaSource {
  /** As it was handed in. */
  readonly file: string;
  readonly text: string;
  readonly package: string;
  /** The classes and interfaces declared at its top level. */
  readonly types: readonly string[];
  /** The one of them that has a `main` method. */
  readonly mainClass: string | undefined;
}

const COMMENTS_AND_LITERALS =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const LANDMARKS =
  /[{}]|\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)|\bvoid\s+main\s*\(\s*(?:final\s+)?String\b/gu;
const BUILD_FOLDERS = ["out", "target", "build", "bin"];

export const qualify = (place: string, name: string): string =>
  place === "" ? name : `${place}.${name}`;

/** Where the compiler and the online judge expect the file. */
export const properPath = (source: JavaSource): string =>
  path.posix.join(...source.package.split("."), path.posix.basename(source.file));

export function scanSource(file: string, text: string): JavaSource {
  const code = text.replace(COMMENTS_AND_LITERALS, " ");
  const types: string[] = [];
  let mainClass: string | undefined;
  let depth = 0;
  for (const [landmark, name] of code.matchAll(LANDMARKS)) {
    if (landmark === "{") depth++;
    else if (landmark === "}") depth--;
    else if (name === undefined && depth === 1) mainClass ??= types.at(-1);
    else if (name !== undefined && depth === 0) types.push(name);
  }
  const declared = /\bpackage\s+([\p{L}\d_$.\s]+);/u.exec(code)?.[1] ?? "";
  return { file, text, package: declared.replace(/\s/g, ""), types, mainClass };
}

const listed = (files: readonly string[]): string =>
  files.slice(0, 3).join(", ") + (files.length > 3 ? ` and ${files.length - 3} more` : "");

function checkFolders(sources: readonly JavaSource[]): Finding[] {
  const isInPlace = (source: JavaSource): boolean =>
    `/${source.file}`.endsWith(`/${properPath(source)}`);
  const folders = sources
    .filter(isInPlace)
    .map((source) => source.file.slice(0, -properPath(source).length));
  const size = (folder: string): number => folders.filter((other) => other === folder).length;
  // The largest is the solution. Another is often a second task, such as the exam's unit tests.
  const [root = "", ...others] = [...new Set(folders)].sort((a, b) => size(b) - size(a));
  const astray = sources
    .filter((source) => !isInPlace(source))
    .map((source) => `${source.file} (package ${source.package})`);
  return [
    ...(root === ""
      ? []
      : [
          warning(
            `the sources are inside ${root}, and the online judge derives class names from paths in the zip; ` +
              `zip the contents of ${root} rather than the folder, or let --pack do it`,
          ),
        ]),
    ...others.map((folder) =>
      warning(
        `the sources in ${folder || "the top folder"} are apart from the rest; leave them out, or move them in with the others`,
      ),
    ),
    ...(astray.length > 0
      ? [
          warning(
            `not in the folder that its package names: ${listed(astray)}; move it, or let --pack do it`,
          ),
        ]
      : []),
  ];
}

/** The sources that make up the program, as clean text. */
export function readSources(files: Files): { sources: JavaSource[]; findings: Finding[] } {
  const all = [...files]
    .filter(
      ([file]) => isSource(file) && file.endsWith(".java") && !file.endsWith("module-info.java"),
    )
    // The course is Bulgarian, so that is the likeliest code page; a wrong guess only spoils comments.
    .map(([file, bytes]) =>
      scanSource(file, decodeText(bytes) ?? new TextDecoder("windows-1251").decode(bytes)),
    );
  const isBuildCopy = (source: JavaSource): boolean =>
    source.file.split("/").some((folder) => BUILD_FOLDERS.includes(folder)) &&
    all.some(
      (other) => other.file.length < source.file.length && properPath(other) === properPath(source),
    );
  const tests = all.filter(({ text }) => /^\s*import\s+(static\s+)?org\.junit\./m.test(text));
  const sources = all.filter((source) => !tests.includes(source) && !isBuildCopy(source));

  const findings = checkFolders(sources);
  const marked = sources
    .map(({ file }) => file)
    .filter((file) => (files.get(file)?.[0] ?? 0) >= 0xef);
  if (marked.length > 0) {
    findings.push(
      warning(
        `javac refuses a byte order mark, as in ${listed(marked)}; save as UTF-8 without one, or let --pack do it`,
      ),
    );
  }
  if (tests.length > 0)
    findings.push(warning(`JUnit tests were left out: ${listed(tests.map(({ file }) => file))}`));
  return { sources, findings };
}
