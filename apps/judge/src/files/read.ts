import { mkdir, open, readdir, readFile, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import { checkSize, isClutter, type Files } from "./files.js";
import { readZip } from "./zip.js";

const OTHER_ARCHIVES = [
  { kind: "a RAR archive", signature: "Rar!\x1a", extension: ".rar" },
  { kind: "a 7z archive", signature: "7z\xbc\xaf", extension: ".7z" },
  { kind: "a gzip archive", signature: "\x1f\x8b", extension: ".gz" },
];

export const isArchive = (name: string): boolean => /\.(zip|rar|7z|gz)$/i.test(name);

/** Links are not followed: they could lead to any file on the grader's machine. */
async function readFolder(root: string, isWanted: (name: string) => boolean): Promise<Files> {
  const files: Files = new Map();
  const folders = [""];
  let [entries, bytes] = [0, 0];
  for (const folder of folders) {
    const children = await readdir(path.join(root, folder), { withFileTypes: true });
    checkSize((entries += children.length), bytes);
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = path.posix.join(folder, child.name);
      if (isClutter(child.name)) continue;
      if (child.isDirectory()) folders.push(name);
      if (!child.isFile() || !isWanted(name)) continue;
      checkSize(entries, (bytes += (await stat(path.join(root, name))).size));
      files.set(name, await readFile(path.join(root, name)));
    }
  }
  return files;
}

async function readHead(file: string): Promise<string> {
  const handle = await open(file);
  try {
    return (await handle.read(Buffer.alloc(8))).buffer.toString("latin1");
  } finally {
    await handle.close();
  }
}

async function readAny(source: string, isWanted: (name: string) => boolean): Promise<Files> {
  const stats = await stat(source);
  if (stats.isDirectory()) return readFolder(source, isWanted);
  if (!stats.isFile()) throw new Error("this is neither a file nor a folder");
  const head = await readHead(source);
  const extension = path.extname(source).toLowerCase();
  if (head.startsWith("PK\x03\x04")) return readZip(source, isWanted);
  const other = OTHER_ARCHIVES.find(
    (archive) => head.startsWith(archive.signature) || extension === archive.extension,
  );
  if (other) throw new Error(`this is ${other.kind}, which the judge does not open; send a zip`);
  if (extension === ".zip") return readZip(source, isWanted);
  checkSize(1, stats.size);
  const name = path.basename(source);
  return new Map(isWanted(name) ? [[name, await readFile(source)]] : []);
}

/** The wanted files of a folder, a zip or a single file, less the clutter. Nothing is written. */
export async function readFiles(
  source: string,
  isWanted: (name: string) => boolean,
): Promise<Files> {
  try {
    return await readAny(source, isWanted);
  } catch (error) {
    throw new Error(`${source}: ${reasonOf(error)}`, { cause: error });
  }
}

export async function writeFiles(
  folder: string,
  files: Iterable<readonly [string, Uint8Array | string]>,
): Promise<void> {
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}
