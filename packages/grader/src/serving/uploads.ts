/** From what a student sends to the one file that is kept of it. */
import { quote, reasonOf } from "@games/core/text";
import { zipSync } from "fflate";
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { baseName, isClutter, MIB, type Entry, type Files } from "../files/files.js";
import { isArchive, listArchive, listPath, readEntries, sizeOf } from "../files/read.js";
import { keepWhatFits } from "../intake/keep.js";
import { MOST_LISTED } from "../intake/submission.js";
import { safeName } from "../outputs/outputs.js";
import { Refusal, SERVING_LIMITS } from "./limits.js";

/** One file of an upload. */
export interface SentFile {
  /** With its folders, where a folder was sent. */
  readonly name: string;
  /** Its content. */
  readonly bytes: Uint8Array;
}

/** A fixed date, so that the same files always give the same zip. */
const ZIP_DATE = "2020-01-01T12:00:00";
const LONGEST_NAME_BYTES = 200;
const MOST_IN_A_ZIP = 30_000;

function zipped(files: Files, level: 0 | 6): SentFile {
  const inOrder = [...files].sort(([a], [b]) => a.localeCompare(b, "en"));
  const bytes = zipSync(Object.fromEntries(inOrder), { level, mtime: ZIP_DATE });
  return { name: "files.zip", bytes };
}

function checkPath({ name }: SentFile): void {
  const steps = name.split(/[\\/]/);
  if (steps.includes("..") || steps.includes("") || /^[a-z]:/i.test(name)) {
    throw new Refusal(`${quote(name)} points outside the upload`);
  }
}

/**
 * Throws a `Refusal` if an archive is broken or too large. Only its list of files is read, so this
 * is quick.
 */
async function checkArchive({ name, bytes }: SentFile): Promise<void> {
  const { unpackedMegabytes } = SERVING_LIMITS;
  try {
    const { entries, close } = await listArchive(name, bytes, { mostEntries: MOST_IN_A_ZIP });
    close();
    if (sizeOf(entries) > unpackedMegabytes * MIB) {
      throw new Error(`it unpacks to more than ${unpackedMegabytes} MiB; send only your sources`);
    }
    keepWhatFits(entries);
  } catch (error) {
    throw new Refusal(`${name}: ${reasonOf(error)}`);
  }
}

/** It throws a `Refusal` for what could never be marked. */
export async function asOneFile(sent: readonly SentFile[]): Promise<SentFile> {
  const { looseFiles, uploadMegabytes } = SERVING_LIMITS;
  if (sent.length > looseFiles) {
    throw new Refusal(`that is more than ${looseFiles} files; send only your sources`, "too large");
  }
  sent.forEach(checkPath);
  const own = sent.filter(({ name }) => !name.split("/").some(isClutter));
  const [first] = own;
  if (!first || own.every(({ bytes }) => bytes.length === 0)) {
    throw new Refusal("there is nothing here to mark; choose your solution, or paste its code");
  }
  const isAlone = own.length === 1 && (!first.name.includes("/") || isArchive(first.name));
  // The zip is not compressed, because compressing would block the server for other students.
  const one = isAlone ? first : zipped(new Map(own.map(({ name, bytes }) => [name, bytes])), 0);
  if (one.bytes.length > uploadMegabytes * MIB) {
    throw new Refusal(
      `it is larger than ${uploadMegabytes} MiB; send only your sources`,
      "too large",
    );
  }
  // Add .zip to a zip that was renamed, because later steps recognise an archive by its name.
  const isRenamedZip =
    Buffer.from(one.bytes.subarray(0, 2)).toString() === "PK" && !isArchive(one.name);
  const name = safeName(baseName(one.name)) + (isRenamedZip ? ".zip" : "");
  if (Buffer.byteLength(name) > LONGEST_NAME_BYTES) {
    throw new Refusal("the file's name is too long");
  }
  await checkArchive({ name, bytes: one.bytes });
  return { name, bytes: one.bytes };
}

/** A folder's files as one, less those that marking would leave out. */
export async function packEntries(entries: readonly Entry[]): Promise<SentFile> {
  const [only, ...others] = entries;
  if (only && others.length === 0 && !only.isLink && !only.name.includes("/")) {
    const { uploadMegabytes } = SERVING_LIMITS;
    if (only.size > uploadMegabytes * MIB) {
      throw new Error(`it is larger than ${uploadMegabytes} MiB`);
    }
    return { name: only.name, bytes: await only.read() };
  }
  return zipped(await readEntries(keepWhatFits(entries).entries), 6);
}

/** Reads a folder, a zip or a source file as the one file to send to a served class. */
export async function readForSending(source: string): Promise<SentFile> {
  try {
    const stats = statSync(source);
    if (stats.isFile()) {
      const read = (): Promise<Uint8Array> => readFile(source);
      return await packEntries([
        { name: path.basename(source), size: stats.size, isLink: false, read },
      ]);
    }
    return await packEntries((await listPath(source, { mostEntries: MOST_LISTED })).entries);
  } catch (cause) {
    throw new Error(`${source}: ${reasonOf(cause)}`, { cause });
  }
}
