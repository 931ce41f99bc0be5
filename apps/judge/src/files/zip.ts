import path from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { quote, reasonOf } from "@games/core/text";
import yauzl, { type Entry } from "yauzl";
import { checkSize, isClutter, type Files } from "./files.js";

const FILE_TYPE_BITS = 0o170000;
const LINK = 0o120000;

function refusal(error: unknown): never {
  const reason = reasonOf(error);
  const outside = /^(?:invalid relative path|absolute path): (.*)/.exec(reason)?.[1];
  throw new Error(
    outside === undefined
      ? `the zip is broken (${reason})`
      : `the entry ${quote(outside)} points outside the zip`,
  );
}

function checkEntry(entry: Entry): void {
  if (entry.isEncrypted())
    throw new Error("the zip is encrypted; make it again without a password");
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK) {
    throw new Error(`the entry ${quote(entry.fileName)} is a link`);
  }
}

/** Checks the whole directory before unpacking anything, and unpacks only into memory. */
export async function readZip(file: string, isWanted: (name: string) => boolean): Promise<Files> {
  const zip = await yauzl.openPromise(file, { autoClose: false }).catch(refusal);
  try {
    checkSize(zip.entryCount, 0);
    const entries: Entry[] = [];
    try {
      for await (const entry of zip.eachEntry()) entries.push(entry);
    } catch (error) {
      refusal(error);
    }
    entries.forEach(checkEntry);
    checkSize(
      entries.length,
      entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
    );

    const files: Files = new Map();
    for (const entry of entries) {
      const name = path.posix.normalize(entry.fileName);
      if (name.endsWith("/") || name.split("/").some(isClutter) || !isWanted(name)) continue;
      // yauzl stops an entry that grows past the size it declared.
      const bytes = await zip.openReadStreamPromise(entry).then(buffer).catch(refusal);
      if (crc32(bytes) !== entry.crc32) refusal(`the checksum of ${quote(name)} is wrong`);
      files.set(name, bytes);
    }
    return files;
  } finally {
    zip.close();
  }
}
