import path from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { decodeText, errorCode, quote, reasonOf } from "@games/core/text";
import yauzl, { type Entry as ZipEntry, type ZipFile } from "yauzl";
import {
  byName,
  checkEntryCount,
  isClutter,
  type Entry,
  type Listing,
  type ListingOptions,
} from "./files.js";
import type { Name } from "./names.js";

/** A zip keeps a file's Unix mode in the upper half of its attributes. */
const UNIX_MODE_SHIFT = 16;
const FILE_TYPE_BITS = 0o170000;
const LINK = 0o120000;
const UNICODE_PATH_FIELD = 0x7075;
const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS: Readonly<Record<number, string>> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "xz",
  98: "PPMd",
};

function refuseAsBroken(error: unknown): never {
  // An error such as EACCES comes from the system, and says nothing about the zip.
  if (errorCode(error)?.startsWith("E")) throw error;
  throw new Error(`the zip is broken (${reasonOf(error)})`);
}

function nameOf(entry: ZipEntry, codePage: string | undefined): Name {
  const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
  const hasUnicodeName = extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  const decoded = hasUnicodeName ? undefined : decodeText(fileNameRaw, codePage);
  // If the name was not decoded above, yauzl reads it: from the entry's Unicode field if it has
  // one, or else in CP437, the zip format's default code page.
  const written =
    decoded ?? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  // Some sites start every name with a slash, and add an entry for that folder itself.
  const name = written.replaceAll("\\", "/").replace(/^\/+/, "");
  if (yauzl.validateFileName(name) !== null) {
    throw new Error(`the entry ${quote(name)} points outside the zip`);
  }
  const isNameUnread = decoded === undefined && !hasUnicodeName;
  return { name: path.posix.normalize(name), isNameUnread };
}

async function unpack(zip: ZipFile, entry: ZipEntry, name: string): Promise<Uint8Array> {
  const method = entry.compressionMethod;
  if (method !== STORED && method !== DEFLATED) {
    throw new Error(
      `${quote(name)} is compressed with ${OTHER_METHODS[method] ?? `method ${method}`}, ` +
        "which the judge does not read; make the zip again with the usual method, Deflate",
    );
  }
  // yauzl stops an entry that grows past the size it declared.
  const bytes = await zip.openReadStreamPromise(entry).then(buffer).catch(refuseAsBroken);
  if (crc32(bytes) !== entry.crc32) refuseAsBroken(`the checksum of ${quote(name)} is wrong`);
  return bytes;
}

async function listEntries(zip: ZipFile, options: ListingOptions): Promise<Entry[]> {
  checkEntryCount(zip.entryCount, options.mostEntries);
  const zipEntries: ZipEntry[] = [];
  try {
    for await (const entry of zip.eachEntry()) zipEntries.push(entry);
  } catch (error) {
    refuseAsBroken(error);
  }
  const entries: Entry[] = [];
  const checksums = new Map<string, number>();
  for (const entry of zipEntries) {
    if (entry.isEncrypted()) {
      throw new Error("the zip is encrypted; make it again without a password");
    }
    const { name, isNameUnread } = nameOf(entry, options.encoding);
    if (name.endsWith("/") || name === "." || name.split("/").some(isClutter)) continue;
    // A second copy of the same file is skipped. Two different files with one name are an error,
    // because we cannot know which one was meant.
    if (checksums.get(name) === entry.crc32) continue;
    if (checksums.has(name)) {
      throw new Error(`the zip has two different files named ${quote(name)}; make it again`);
    }
    checksums.set(name, entry.crc32);
    const unixMode = entry.externalFileAttributes >>> UNIX_MODE_SHIFT;
    entries.push({
      name,
      isNameUnread,
      size: entry.uncompressedSize,
      isLink: (unixMode & FILE_TYPE_BITS) === LINK,
      read: () => unpack(zip, entry, name),
    });
  }
  return entries.sort(byName);
}

/**
 * Lists a zip's files, and checks the whole list before anything is unpacked. A file is unpacked
 * only when it is read, and only into memory.
 */
export async function listZip(
  source: string | Uint8Array,
  options: ListingOptions,
): Promise<Listing> {
  const settings = { autoClose: false, decodeStrings: false };
  const opening =
    typeof source === "string"
      ? yauzl.openPromise(source, settings)
      : yauzl.fromBufferPromise(Buffer.from(source), settings);
  const zip = await opening.catch(refuseAsBroken);
  const close = (): void => {
    zip.close();
  };
  try {
    return { entries: await listEntries(zip, options), close };
  } catch (error) {
    close();
    throw error;
  }
}
