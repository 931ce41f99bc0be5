/**
 * Writing the commands' output files safely. Without `--force`, a file is replaced only if the
 * grader itself wrote it and nobody has changed it since.
 */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import * as v from "valibot";
import { firstStepOf, isClutter, type Files } from "../files/files.js";
import { canonical, isInside } from "../files/paths.js";
import { StoredRecord } from "../files/records.js";
import { namesInFolder, replaceFile, replaceInFolder } from "../files/replace.js";
import { digestOf } from "../support/digest.js";

/** A file or a folder that the user named. */
export interface Target {
  readonly flag: string;
  readonly file: string;
  readonly isFolder?: boolean;
}

export interface Protection {
  /** What the command reads. Nothing of it is replaced, even with `force`. */
  readonly inputs: readonly Target[];
  readonly force: boolean | undefined;
}

/** From a table of flags and their files, leaving out the flags that the user did not give. */
export const givenFiles = (files: Readonly<Record<string, string | undefined>>): Target[] =>
  Object.entries(files).flatMap(([flag, file]) => (file === undefined ? [] : { flag, file }));

export const isZipName = (file: string): boolean => /\.zip$/i.test(file);

/** Makes a student's name safe to use as a file or folder name on any system. */
export const safeName = (name: string): string =>
  name.replace(/[\p{Cc}\p{Cf}\\/:*?"<>|]/gu, " ").replace(/^[.~\s]+|[.\s]+$/g, "") || "student";

/** Puts the file's name in front of any error that the work throws. */
export function withFileName<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${file}: ${reasonOf(cause)}`, { cause });
  }
}

function checkWritable({ file, isFolder }: Target): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!isFolder && (stats?.isDirectory() === true || /[\\/]$/.test(file))) {
    throw new Error("this is a folder, not a file");
  }
  if (isFolder && stats && !stats.isDirectory()) throw new Error("this is a file, not a folder");
  const parent = path.dirname(canonical(file));
  if (!existsSync(parent)) throw new Error("its folder does not exist");
  if (stats) accessSync(file, constants.W_OK);
  // A file is replaced by writing a new one beside it, so its folder must be writable too.
  if (!stats || stats.isFile()) accessSync(parent, constants.W_OK);
}

/** The files and links at a path or below it, less what a file manager leaves behind. */
function filesAt(file: string): string[] {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats || /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(path.basename(file))) return [];
  if (!stats.isDirectory()) return [file];
  return readdirSync(file).flatMap((name) => filesAt(path.join(file, name)));
}

/**
 * A file of this size or more cannot be one of the grader's reports, so it is not read to check.
 */
const LARGEST_BYTES = 2 ** 30;

export class Output {
  readonly #target: Target;
  readonly #protection: Protection;
  readonly #place: string;
  /** A digest of each file that the grader wrote here. */
  readonly #record: StoredRecord<string[]>;

  /** Throws if it cannot or may not be written. A folder's contents are checked by `checkNames`. */
  constructor(target: Target, protection: Protection) {
    this.#target = target;
    this.#protection = protection;
    this.#place = canonical(target.file);
    this.#record = new StoredRecord(["output", target.flag, this.#place], v.array(v.string()));
    withFileName(target.file, () => {
      checkWritable(target);
      this.#refuseInput(this.#place, !target.isFolder || this.#isOwnFolder());
    });
    if (!target.isFolder && this.#isPlainFile()) this.#checkReplaceable([this.#place]);
  }

  /** As the user wrote it. */
  get file(): string {
    return this.#target.file;
  }

  /** Whether something is there that writing would replace. */
  get exists(): boolean {
    return this.#target.isFolder ? namesInFolder(this.#place).length > 0 : this.#isPlainFile();
  }

  /** Throws if a file or a subfolder with one of these names may not be replaced. */
  checkNames(names: readonly string[]): string[] {
    return this.#checkReplaceable(names.flatMap((name) => filesAt(path.join(this.#place, name))));
  }

  /** The files at the top of the folder that the grader wrote, and that nobody has changed. */
  ownNames(): string[] {
    const recorded = new Set(this.#record.read());
    const names = recorded.size === 0 ? [] : namesInFolder(this.#place);
    return names.filter((name) => recorded.has(this.#digestAt(path.join(this.#place, name))));
  }

  write(content: string | Uint8Array): void {
    const { file } = this.#target;
    // A device or a pipe, such as /dev/stdout, holds nothing to lose and cannot be replaced.
    if (existsSync(file) && !this.#isPlainFile()) {
      withFileName(file, () => {
        writeFileSync(file, content);
      });
      return;
    }
    // Somebody may have changed it while the class was being marked.
    const earlier = this.#checkReplaceable(filesAt(this.#place));
    // Write the record first, with the digests of both the old and the new content. Then the file
    // is known as the grader's own even if the run is killed between the two writes.
    this.#record.write([...earlier, this.#digestOf(this.#place, Buffer.from(content))]);
    withFileName(file, () => {
      replaceFile(file, content);
    });
  }

  /**
   * Writes files into the folder. Each top-level file or subfolder replaces the one with the same
   * name, the names in `removed` are deleted, and everything else stays.
   */
  writeFolder(files: Files, removed: readonly string[] = []): void {
    this.checkNames([
      ...new Set([...files.keys()].map((name) => firstStepOf(name).replace(/\/$/, ""))),
    ]);
    const written = [...files].map(([name, bytes]) =>
      this.#digestOf(path.join(this.#place, name), bytes),
    );
    this.#record.write([...new Set([...(this.#record.read() ?? []), ...written])]);
    withFileName(this.#target.file, () => {
      replaceInFolder(this.#target.file, files, removed);
    });
  }

  #isPlainFile(): boolean {
    return statSync(this.#target.file, { throwIfNoEntry: false })?.isFile() ?? false;
  }

  /** A folder that is new, or that the grader has written to before. */
  #isOwnFolder(): boolean {
    return namesInFolder(this.#place).every(isClutter) || this.#record.read() !== undefined;
  }

  #digestOf(file: string, bytes: Uint8Array): string {
    return digestOf(path.relative(this.#place, file), bytes);
  }

  #digestAt(file: string): string {
    const stats = lstatSync(file);
    const isReadable = stats.isFile() && stats.size < LARGEST_BYTES;
    return isReadable ? this.#digestOf(file, readFileSync(file)) : "";
  }

  /**
   * Throws if writing at `place` would overwrite one of the command's inputs. Inside an input
   * folder, the grader may write a new file or replace its own (`isOwn`), but nothing else.
   */
  #refuseInput(place: string, isOwn: boolean): void {
    for (const input of this.#protection.inputs) {
      const inputPlace = canonical(input.file);
      const isPart = !isOwn && isInside(place, inputPlace);
      if (place === inputPlace || isPart) {
        const what = isPart ? `a part of ${input.flag}` : input.flag;
        throw new Error(`${this.#target.flag} would overwrite ${what}; give another name`);
      }
    }
  }

  /**
   * Throws if one of the files may not be replaced. Gives the digests of the files that the grader
   * wrote.
   */
  #checkReplaceable(files: readonly string[]): string[] {
    const recorded = new Set(this.#record.read());
    return files.flatMap((file) => {
      const shown = path.join(this.#target.file, path.relative(this.#place, file));
      return withFileName(shown, () => {
        const stats = lstatSync(file);
        const digest = this.#digestAt(file);
        const isOwn = recorded.has(digest);
        this.#refuseInput(file, isOwn);
        // An empty file, such as one from mktemp, holds nothing to lose.
        if (isOwn || this.#protection.force || (stats.isFile() && stats.size === 0)) {
          return isOwn ? digest : [];
        }
        throw new Error(
          `${this.#target.flag} would replace this file, which the judge did not write or which has changed since; give another name, or --force`,
        );
      });
    });
  }
}

/** Checks every target before the long work starts. Gives them by their flags. */
export function openOutputs(
  targets: readonly Target[],
  { inputs, force }: Protection,
): Map<string, Output> {
  const outputs = new Map<string, Output>();
  for (const [at, target] of targets.entries()) {
    const twin = targets
      .slice(0, at)
      .find(({ file }) => canonical(file) === canonical(target.file));
    if (twin) {
      throw new Error(
        `${target.file}: ${target.flag} would overwrite ${twin.flag}; give another name`,
      );
    }
    outputs.set(target.flag, new Output(target, { inputs, force }));
  }
  return outputs;
}

/** A file that may be written. */
export interface OutputFile {
  /** Replaces it whole, or not at all. */
  write(content: string | Uint8Array): void;
}

/**
 * Checks where reports will go, before the long work starts. It refuses to replace an input, or,
 * without `force`, a file that the grader did not write. The keys name the files in messages.
 */
export function openOutputFiles(
  files: Readonly<Record<string, string | undefined>>,
  options: {
    readonly inputs: Readonly<Record<string, string | undefined>>;
    readonly force?: boolean | undefined;
  },
): ReadonlyMap<string, OutputFile> {
  return openOutputs(givenFiles(files), {
    inputs: givenFiles(options.inputs),
    force: options.force,
  });
}
