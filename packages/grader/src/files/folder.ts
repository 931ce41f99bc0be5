import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { byName, checkEntryCount, isClutter, type Entry, type ListingOptions } from "./files.js";
import { decodeName, type Name } from "./names.js";

const SLASH = Buffer.from("/");

/**
 * Lists all files in a folder and its subfolders. Paths are kept as bytes, because a name that is
 * not UTF-8 changes when it is decoded, and the file could then not be opened.
 */
export function listFolder(root: string | Buffer, options: ListingOptions): Entry[] {
  const entries: Entry[] = [];
  const folders: (Name & { location: Buffer })[] = [{ name: "", location: Buffer.from(root) }];
  // The list grows as subfolders are found, and the loop goes on to them.
  for (const folder of folders) {
    const children = readdirSync(folder.location, { encoding: "buffer" });
    checkEntryCount(entries.length + folders.length + children.length, options.mostEntries);
    for (const child of children) {
      const own = decodeName(child, options.encoding);
      if (isClutter(own.name)) continue;
      const name = folder.name + own.name;
      const isNameUnread = own.isNameUnread ?? folder.isNameUnread;
      const location = Buffer.concat([folder.location, SLASH, child]);
      const stats = lstatSync(location);
      if (stats.isDirectory()) folders.push({ name: `${name}/`, isNameUnread, location });
      if (!stats.isFile() && !stats.isSymbolicLink()) continue;
      entries.push({
        name,
        isNameUnread,
        size: stats.size,
        isLink: stats.isSymbolicLink(),
        read: () =>
          Promise.resolve(
            stats.isFile() ? readFileSync(location) : readlinkSync(location, "buffer"),
          ),
      });
    }
  }
  return entries.sort(byName);
}

export function writeFiles(
  folder: string,
  files: Iterable<readonly [string, Uint8Array | string]>,
  mode?: number,
): void {
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, { mode });
  }
}
