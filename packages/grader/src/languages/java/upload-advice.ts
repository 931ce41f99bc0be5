/**
 * Warnings about a zip that SoftUni's judge would refuse although the code is right, such as one
 * with files in the wrong folders. `--pack` fixes all of them.
 */
import { isUtf8 } from "node:buffer";
import { baseName, type Files } from "../../files/files.js";
import { uploadWarning, type Finding } from "../../model/result.js";
import { bestBy, groupBy } from "../../support/collections.js";
import { listOf } from "../../support/lines.js";
import { properPath, rootOf, type JavaSource } from "./scan.js";

const BYTE_ORDER_MARK = Buffer.from("\ufeff");

function warnOf(files: readonly string[], say: (list: string) => string): Finding[] {
  return files.length > 0 ? [uploadWarning(`${say(listOf(files))}, or let --pack do it`)] : [];
}

/** The online judge finds a class by its path in the zip. */
export function adviseOnFolders(sources: readonly JavaSource[]): Finding[] {
  const [largest] = bestBy([...groupBy(sources, rootOf)], ([, group]) => group.length);
  const root = largest?.[0] ?? "";
  const misplaced = sources.filter((source) => source.file !== root + properPath(source));
  return [
    ...warnOf(
      root === "" ? [] : [root],
      () =>
        `the sources are inside ${root}, where the online judge will find no class; zip the contents of ${root} rather than the folder`,
    ),
    ...warnOf(
      misplaced.map((source) => `${source.file} (belongs at ${root}${properPath(source)})`),
      (list) =>
        `the online judge will not find ${list}; move each file to where its package and class say`,
    ),
  ];
}

/** The online judge compiles every file that ends in .java, as UTF-8. */
export function adviseOnFiles(sources: readonly JavaSource[], files: Files): Finding[] {
  const where = (test: (bytes: Buffer) => boolean): string[] =>
    sources.map(({ file }) => file).filter((file) => test(Buffer.from(files.get(file) ?? [])));
  return [
    ...warnOf(
      where((bytes) => bytes.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK)),
      (list) =>
        `the online judge's compiler refuses a byte order mark, as in ${list}; save as UTF-8 without one`,
    ),
    ...warnOf(
      where((bytes) => !isUtf8(bytes)),
      (list) =>
        `the online judge's compiler reads only UTF-8, even in comments; save ${list} as UTF-8`,
    ),
    ...warnOf(
      [...files.keys()].filter((file) => baseName(file).startsWith("._")),
      (list) =>
        `the online judge will try to compile ${list}, which macOS made; delete it from the zip`,
    ),
  ];
}
