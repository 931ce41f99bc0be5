import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import {
  foldersAbove,
  MIB,
  type Entry,
  type Files,
  type Listing,
  type ListingOptions,
} from "./files.js";
import { listFolder } from "./folder.js";
import { DECIDED, finishSwap } from "./replace.js";
import { listZip } from "./zip.js";

const OTHER_ARCHIVES = [
  { kind: "a RAR archive", signature: "Rar!\x1a", extension: ".rar" },
  { kind: "a 7z archive", signature: "7z\xbc\xaf", extension: ".7z" },
  { kind: "a gzip archive", signature: "\x1f\x8b", extension: ".gz" },
];
const SIGNATURE_BYTES = 8;

export const isArchive = (name: string): boolean => /\.(zip|rar|7z|gz)$/i.test(name);

function readHead(file: string): Uint8Array {
  const head = Buffer.alloc(SIGNATURE_BYTES);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, head);
    return head;
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Whether a file is a zip. The first bytes are checked before the extension, because people rename
 * archives. Throws for another kind of archive, such as RAR.
 */
function isZip(name: string, bytes: Uint8Array): boolean {
  const head = Buffer.from(bytes.subarray(0, SIGNATURE_BYTES)).toString("latin1");
  if (head.startsWith("PK\x03\x04")) return true;
  const extension = path.extname(name).toLowerCase();
  const other = OTHER_ARCHIVES.find(
    (archive) => head.startsWith(archive.signature) || extension === archive.extension,
  );
  if (other) throw new Error(`this is ${other.kind}, which the judge does not open; send a zip`);
  return extension === ".zip";
}

export const listingOf = (entries: readonly Entry[]): Listing => ({
  entries,
  close: () => undefined,
});

/**
 * Lists the files of a folder, a zip or a single file, without clutter such as `.git`. Nothing is
 * written to disk.
 */
export async function listPath(source: string, options: ListingOptions): Promise<Listing> {
  const stats = statSync(source);
  if (stats.isDirectory()) return listingOf(listFolder(source, options));
  if (!stats.isFile()) throw new Error("this is neither a file nor a folder");
  if (isZip(source, readHead(source))) return listZip(source, options);
  const read = (): Promise<Uint8Array> => Promise.resolve(readFileSync(source));
  return listingOf([{ name: path.basename(source), size: stats.size, isLink: false, read }]);
}

/** The files of an archive that was itself inside a folder or a zip. */
export async function listArchive(
  name: string,
  bytes: Uint8Array,
  options: ListingOptions,
): Promise<Listing> {
  return isZip(name, bytes) ? listZip(bytes, options) : listingOf([]);
}

export async function readEntries(entries: readonly Entry[]): Promise<Files> {
  const files: Files = new Map();
  for (const entry of entries) files.set(entry.name, await entry.read());
  return files;
}

export const sizeOf = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { size }) => sum + size, 0);

/** The limits on an instructor's own folder or zip. */
const MOST_ENTRIES = 100_000;
const MOST_MEGABYTES = 256;

export function checkSize(entries: readonly Entry[]): void {
  if (sizeOf(entries) > MOST_MEGABYTES * MIB) {
    throw new Error(`it holds more than ${MOST_MEGABYTES} MiB`);
  }
}

/**
 * Lists an instructor's folder or zip. If new tests were being swapped in, that is finished first.
 */
export async function listOwnPath(source: string): Promise<Listing> {
  const options = { mostEntries: MOST_ENTRIES };
  const listing = await listPath(source, options);
  const swapped = listing.entries.flatMap(({ name }) =>
    foldersAbove(name).filter((folder) => name.startsWith(`${folder}${DECIDED}/`)),
  );
  if (swapped.length === 0) return listing;
  listing.close();
  if (!statSync(source).isDirectory()) {
    throw new Error(
      "it was zipped while its tests were being replaced; run generate again, and then zip it",
    );
  }
  for (const folder of new Set(swapped)) finishSwap(path.join(source, folder));
  return listPath(source, options);
}

/** The wanted files of an instructor's folder or zip. */
export async function readFiles(
  source: string,
  isWanted: (name: string) => boolean,
): Promise<Files> {
  let listing: Listing | undefined;
  try {
    listing = await listOwnPath(source);
    const wanted = listing.entries.filter(({ name }) => isWanted(name));
    const link = wanted.find(({ isLink }) => isLink);
    if (link) throw new Error(`${link.name} is a link; put a copy of the file there`);
    checkSize(wanted);
    return await readEntries(wanted);
  } catch (error) {
    throw new Error(`${source}: ${reasonOf(error)}`, { cause: error });
  } finally {
    listing?.close();
  }
}
