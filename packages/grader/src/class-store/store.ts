/**
 * A served class's folder. A change is written to the disk first and only then made in memory, so a
 * crash loses nothing that a user was told is saved. Results are the one exception (see
 * `#unsaved`).
 */
import { reasonOf } from "@games/core/text";
import { Mutex } from "async-mutex";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import path from "node:path";
import * as v from "valibot";
import { UNFINISHED } from "../files/files.js";
import type { Result } from "../model/result.js";
import { safeName } from "../outputs/outputs.js";
import type { StudentResult } from "../reports/class-results.js";
import { getOrCreate } from "../support/collections.js";
import { orUndefined } from "../support/errors.js";
import { createFolder, syncFolder, writeDurably } from "./durable.js";
import {
  ATTEMPT_FILE,
  CLASS_FILE,
  FORMAT,
  type Attempt,
  type AttemptMark,
  type ClassSettings,
} from "./format.js";

export const NAMES = {
  settings: "class.json",
  links: "links.csv",
  attempts: "attempts",
  attempt: "attempt.json",
  sent: "sent",
  result: "result.json",
};

export type StoredResult = Result & Pick<StudentResult, "fingerprint">;

interface ResultFile {
  readonly mark: AttemptMark;
  readonly result: StoredResult;
}

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function readChecked<Value>(file: string, schema: v.GenericSchema<unknown, Value>): Value {
  try {
    return v.parse(schema, JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    const place = v.isValiError(cause) ? `${v.getDotPath(cause.issues[0])}: ` : "";
    throw new Error(`${file}: this cannot be read: ${place}${reasonOf(cause)}`, { cause });
  }
}

/** The settings of a served class. Undefined if the folder is not one. */
export function readClassSettings(folder: string): ClassSettings | undefined {
  const file = path.join(folder, NAMES.settings);
  // A class's download may have a file of this name too.
  const isOurs = orUndefined(() => readFileSync(file, "utf8").includes('"instructorKey"'));
  return isOurs ? readChecked(file, CLASS_FILE) : undefined;
}

export class ClassStore {
  readonly folder: string;
  #settings: ClassSettings;
  /** Goes up at each change, so that a page can tell when it is out of date. */
  version = 0;
  readonly #updating = new Mutex();
  readonly #attempts = new Map<string, Attempt[]>();
  /**
   * Results that could not be written, for example because the disk is full. They are kept in
   * memory, and the next start marks those attempts again.
   */
  readonly #unsaved = new WeakMap<Attempt, StoredResult>();

  /** It writes nothing until something is changed. */
  constructor(folder: string, settings: ClassSettings) {
    this.folder = folder;
    this.#settings = settings;
  }

  get settings(): ClassSettings {
    return this.#settings;
  }

  /**
   * Changes the settings and saves them. `derived` gives other files to write that are made from
   * the settings, such as the sheet of links.
   */
  update(
    change: (settings: ClassSettings) => ClassSettings,
    derived: () => Readonly<Record<string, string>> = () => ({}),
  ): Promise<void> {
    return this.#updating.runExclusive(async () => {
      // Parsing puts the keys in one order, so equal settings are equal files.
      const changed = v.parse(CLASS_FILE, { ...change(this.#settings), format: FORMAT });
      await this.keep(NAMES.settings, asJson(changed));
      this.#settings = changed;
      this.version++;
      for (const [name, text] of Object.entries(derived())) await this.keep(name, text);
    });
  }

  /**
   * Writes a file, unless it already has this content. So a class can still be opened when the disk
   * is full.
   */
  async keep(name: string, content: Uint8Array | string): Promise<void> {
    const file = path.join(this.folder, name);
    const old = await readFile(file).catch(() => undefined);
    if (!old?.equals(Buffer.from(content))) await writeDurably(file, content);
  }

  #folderOfAll(problem: string, member: string): string {
    return path.join(this.folder, NAMES.attempts, safeName(problem), member);
  }

  #folderOf({ problem, member, number }: Attempt): string {
    return path.join(this.#folderOfAll(problem, member), `${number}`);
  }

  /** The folder that holds the one file that was sent. */
  sentFolderOf(attempt: Attempt): string {
    return path.join(this.#folderOf(attempt), NAMES.sent);
  }

  /** A student's attempts at a problem, the oldest first. */
  attemptsOf(problem: string, member: string): readonly Attempt[] {
    return this.#listOf(problem, member);
  }

  #listOf(problem: string, member: string): Attempt[] {
    const folder = this.#folderOfAll(problem, member);
    return getOrCreate(this.#attempts, folder, () => {
      const names = existsSync(folder) ? readdirSync(folder) : [];
      const numbers = names.filter((name) => /^[1-9]\d*$/.test(name)).map(Number);
      return numbers.sort((a, b) => a - b).map((number) => this.#load(problem, member, number));
    });
  }

  #load(problem: string, member: string, number: number): Attempt {
    const inside = (name: string): string =>
      path.join(this.#folderOfAll(problem, member), `${number}`, name);
    // A result that is missing or damaged is made again.
    const mark = orUndefined(
      () => (JSON.parse(readFileSync(inside(NAMES.result), "utf8")) as ResultFile).mark,
    );
    return { ...readChecked(inside(NAMES.attempt), ATTEMPT_FILE), problem, member, number, mark };
  }

  /** One student's attempts must be added one at a time. */
  async addAttempt(given: Omit<Attempt, "number" | "size">, bytes: Uint8Array): Promise<Attempt> {
    const { problem, member, ...details } = { ...given, size: bytes.length };
    const all = this.#listOf(problem, member);
    const attempt = { ...details, problem, member, number: (all.at(-1)?.number ?? 0) + 1 };
    await createFolder(this.#folderOf(attempt), {
      [`${NAMES.sent}/${attempt.file}`]: bytes,
      [NAMES.attempt]: asJson(details),
    });
    all.push(attempt);
    this.version++;
    const own = this.#folderOfAll(problem, member);
    const above = [own, path.dirname(own), path.join(this.folder, NAMES.attempts), this.folder];
    await Promise.all(above.map(syncFolder));
    return attempt;
  }

  async saveResult(attempt: Attempt, edition: number, result: StoredResult): Promise<void> {
    const { verdict, points } = result;
    const earlier = attempt.mark;
    const mark = {
      edition,
      verdict,
      percent: points && (100 * points.earned) / points.possible,
      before: earlier?.edition === edition ? earlier.before : earlier?.percent,
    };
    try {
      const file = path.join(this.#folderOf(attempt), NAMES.result);
      await writeDurably(file, JSON.stringify({ mark, result } satisfies ResultFile));
      this.#unsaved.delete(attempt);
    } catch {
      this.#unsaved.set(attempt, result);
    }
    attempt.mark = mark;
    this.version++;
  }

  /** Undefined until it has been marked. */
  async resultOf(attempt: Attempt): Promise<StoredResult | undefined> {
    const unsaved = this.#unsaved.get(attempt);
    if (unsaved ?? !attempt.mark) return unsaved;
    const text = await readFile(path.join(this.#folderOf(attempt), NAMES.result), "utf8");
    return (JSON.parse(text) as ResultFile).result;
  }

  /**
   * Removes the half-written files that a killed server left. Only the process that writes to the
   * folder may call this, or it could remove a write that is under way.
   */
  async removeDrafts(): Promise<void> {
    const attempts = path.join(this.folder, NAMES.attempts);
    const inner = existsSync(attempts)
      ? readdirSync(attempts, { recursive: true, encoding: "utf8" })
      : [];
    const names = [
      ...readdirSync(this.folder),
      ...inner.map((name) => path.join(NAMES.attempts, name)),
    ];
    for (const name of names.filter((each) => path.basename(each).startsWith(UNFINISHED))) {
      await rm(path.join(this.folder, name), { recursive: true, force: true });
    }
  }

  async removeMember(id: string): Promise<void> {
    await this.update((old) => ({ ...old, members: old.members.filter((each) => each.id !== id) }));
    for (const problem of this.#settings.problems) {
      const folder = this.#folderOfAll(problem.id, id);
      this.#attempts.delete(folder);
      await rm(folder, { recursive: true, force: true });
    }
  }
}
