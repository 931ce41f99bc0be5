/**
 * One problem of a served class: its uploads, its marks, and what the instructor decides about
 * them.
 */
import { errorCode, quote, reasonOf } from "@games/core/text";
import { Mutex } from "async-mutex";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type {
  AcceptedWording,
  Attempt,
  ChangedMark,
  Member,
  ProblemSettings,
} from "../class-store/format.js";
import type { ClassStore } from "../class-store/store.js";
import { studentOf } from "../class/served-students.js";
import { loadStudent } from "../class/student-marker.js";
import { type Files } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { readSource } from "../files/source-text.js";
import type { Grader } from "../grader/grader.js";
import { pack } from "../grader/pack.js";
import type { Result } from "../model/result.js";
import type { ClassResults } from "../reports/class-results.js";
import type { SecrecyOptions } from "../reports/for-student.js";
import { ownSources } from "../roster/sources.js";
import { readWording } from "../rules/wordings.js";
import { getOrCreate } from "../support/collections.js";
import { digestOf } from "../support/digest.js";
import {
  feedbackZip,
  fillGradebook,
  gradebookFileOf,
  gradebookNameOf,
  type FilledGradebook,
} from "./downloads.js";
import { checkLength, checkRoom, Refusal } from "./limits.js";
import { digestOfProblem, Marking } from "./marking.js";
import { classMarks, resultOf, standingOf, type ScoredAttempt, type Standing } from "./marks.js";
import type { MarkingQueue, Waiting } from "./queue.js";
import type { Statement } from "./statement.js";
import type { SentFile } from "./uploads.js";

/** @internal */
export interface Surroundings extends SecrecyOptions {
  readonly store: ClassStore;
  readonly queue: MarkingQueue;
  /** Reads the problem from its files again. */
  readonly openGrader: (source: string) => Promise<Grader>;
}

/** A score that the last regrade changed. */
export interface RegradeChange {
  /** Whose it is. */
  readonly member: Member;
  /** Null where there was no mark. */
  readonly before: number | null;
  /** Null where there is no mark. */
  readonly now: number | null;
}

/** One problem of a served class. */
export class ServedProblem {
  /** The problem's id. */
  readonly id: string;
  /** @internal */
  readonly marking: Marking;
  readonly #around: Surroundings;
  readonly #uploading = new Map<string, Mutex>();
  readonly #regrading = new Mutex();
  /** Lets only one request at a time open a student's work, because that keeps a core busy. */
  readonly #opening = new Mutex();

  /** @internal */
  constructor(id: string, marking: Marking, around: Surroundings) {
    this.id = id;
    this.marking = marking;
    this.#around = around;
  }

  /** What the instructor has decided. */
  get settings(): ProblemSettings {
    return this.#around.store.settings.problems.find(({ id }) => id === this.id) as ProblemSettings;
  }

  /** What students are shown. */
  get statement(): Statement {
    return this.marking.edition.statement;
  }

  /** The names of the rules that another wording could be accepted for. */
  get rules(): string[] {
    return this.#context.scheme?.rules.map(({ name }) => name) ?? [];
  }

  /** Whether students will upload their work to SoftUni's judge too. */
  get isForSoftUni(): boolean {
    return this.#context.problem.isForSoftUni ?? false;
  }

  /** How many attempts are still to be marked. */
  get unmarked(): number {
    const { store, queue } = this.#around;
    const attempts = store.settings.members.flatMap(({ id }) => store.attemptsOf(this.id, id));
    return attempts.filter((attempt) => queue.has(attempt)).length;
  }

  get #context(): Grader["context"] {
    return this.marking.edition.grader.context;
  }

  #update(change: (old: ProblemSettings) => Partial<ProblemSettings>): Promise<void> {
    return this.#around.store.update((old) => ({
      ...old,
      problems: old.problems.map((each) =>
        each.id === this.id ? { ...each, ...change(each) } : each,
      ),
    }));
  }

  /**
   * @internal Adds an attempt, and resolves when it is saved on the disk. Sending the same work
   * twice in a row makes only one attempt.
   */
  add(
    member: Member,
    { name, bytes }: SentFile,
    sender: string,
    isImported = false,
  ): Promise<Attempt> {
    const { store } = this.#around;
    const at = new Date().toISOString();
    const digest = digestOf(name, bytes);
    return getOrCreate(this.#uploading, member.id, () => new Mutex()).runExclusive(async () => {
      const earlier = store.attemptsOf(this.id, member.id);
      let attempt = earlier.at(-1);
      if (attempt?.digest !== digest) {
        if (!isImported) checkRoom(earlier, bytes.length);
        const details = { problem: this.id, member: member.id, at, file: name, digest, isImported };
        attempt = await store.addAttempt(details, bytes);
      }
      if ((attempt.mark?.percent ?? null) === null) this.marking.add(member, attempt, sender);
      return attempt;
    });
  }

  /** A student's attempts, and the mark that counts. */
  standingOf(member: Member): Standing {
    return standingOf(this.#around.store, this.settings, member);
  }

  /** Undefined unless the attempt is in the queue. */
  waitingOf(attempt: Attempt): Waiting | undefined {
    return this.#around.queue.stateOf(attempt);
  }

  /** Ends when the attempt has left the queue, or after so many milliseconds. */
  whenMarked(attempt: Attempt, milliseconds: number): Promise<void> {
    return this.#around.queue.whenDone(attempt, milliseconds);
  }

  /**
   * An attempt's result after any late penalty, or undefined if it is not marked yet. It includes
   * secret tests, so pass it through `forStudent` before a student sees it.
   */
  resultOf(scored: ScoredAttempt): Promise<Result | undefined> {
    return resultOf(this.#around.store, scored);
  }

  /** The file as it was sent. */
  readSent(attempt: Attempt): Promise<Uint8Array> {
    return readFile(path.join(this.#around.store.sentFolderOf(attempt), attempt.file));
  }

  #withFiles<T>(
    member: Member,
    attempt: Attempt,
    work: (files: Files) => T | Promise<T>,
  ): Promise<T> {
    return this.#opening.runExclusive(async () => {
      try {
        const student = studentOf(this.#around.store, member, attempt);
        return await work((await loadStudent(this.#context, student)).files);
      } catch (error) {
        throw errorCode(error)
          ? error
          : new Refusal(reasonOf(error).replace("--pack", "the judge"));
      }
    });
  }

  /** The text of each of an attempt's sources. */
  sourcesOf(member: Member, attempt: Attempt): Promise<Map<string, string>> {
    const context = this.#context;
    return this.#withFiles(member, attempt, (files) => {
      const sources = [...ownSources(files, context)];
      return new Map(
        sources.map(([name, bytes]) => [name, readSource(name, bytes, context.encoding).text]),
      );
    });
  }

  /** The zip that SoftUni's judge wants. */
  packed(member: Member, attempt: Attempt): Promise<Uint8Array> {
    return this.#withFiles(
      member,
      attempt,
      async (files) => (await pack(files, this.#context)).zip,
    );
  }

  /** The marks that count. Each result's `id` is its member's. */
  async results(): Promise<ClassResults> {
    return (await classMarks(this.#around.store, this.settings)).results;
  }

  /** What the last regrade did to the judge's own scores. */
  changes(): RegradeChange[] {
    const { store } = this.#around;
    return store.settings.members.flatMap((member) => {
      const before =
        standingOf(store, this.settings, member, "before the regrade").best?.score ?? null;
      const now = this.standingOf(member).best?.score ?? null;
      return before === now ? [] : { member, before, now };
    });
  }

  /**
   * Sets the instructor's own mark for a student. If `changed` is undefined, the judge's mark
   * counts again.
   */
  async changeMark({ id }: Member, changed: ChangedMark | undefined): Promise<void> {
    if (changed && !(changed.score >= 0 && changed.score <= 100)) {
      throw new Refusal("a score is a number from 0 to 100");
    }
    checkLength(changed?.comment ?? "");
    await this.#update(({ changedMarks }) => {
      const others = Object.entries(changedMarks).filter(([other]) => other !== id);
      return { changedMarks: Object.fromEntries(changed ? [...others, [id, changed]] : others) };
    });
  }

  /** Accepts a wording, or stops accepting it, and regrades. */
  async setWording(given: AcceptedWording, isAccepted: boolean): Promise<void> {
    if (isAccepted) this.#checkWording(given);
    await this.regrade((wordings) => [
      ...wordings.filter(({ rule, wording }) => rule !== given.rule || wording !== given.wording),
      ...(isAccepted ? [given] : []),
    ]);
  }

  #checkWording({ rule, wording }: AcceptedWording): void {
    const { messages } = this.#context.scheme?.rules.find(({ name }) => name === rule) ?? {};
    if (!messages) throw new Refusal(`there is no rule ${quote(rule)}`);
    if (wording.trim() === "") throw new Refusal("write the wording that is to be accepted");
    checkLength(wording);
    try {
      readWording(wording, messages);
    } catch (error) {
      throw new Refusal(reasonOf(error));
    }
  }

  /**
   * Reads the problem's files again, and queues every attempt to be marked again. Marks that the
   * instructor changed are kept.
   */
  regrade(
    change = (wordings: readonly AcceptedWording[]): readonly AcceptedWording[] => wordings,
  ): Promise<void> {
    return this.#regrading.runExclusive(async () => {
      const old = this.settings;
      let grader: Grader | undefined;
      try {
        grader = await this.#around.openGrader(old.source);
        const changed = {
          digest: digestOfProblem(grader),
          edition: old.edition + 1,
          wordings: change(old.wordings),
        };
        const edition = await Marking.editionOf(grader, { ...old, ...changed });
        await this.#update(() => changed);
        await this.marking.moveTo(edition);
      } catch (error) {
        await grader?.close();
        throw new Refusal(`nothing was regraded: ${reasonOf(error)}`);
      }
    });
  }

  /**
   * Keeps a new export of the gradebook, or another column of the old one, if it can be filled in.
   */
  async useGradebook(bytes: Uint8Array | undefined, column: string | undefined): Promise<void> {
    const { store } = this.#around;
    await this.#context.runner.workspace.lend(async (folder) => {
      if (bytes) writeFiles(folder, [["sheet", bytes]]);
      const file = bytes ? path.join(folder, "sheet") : gradebookFileOf(store, this.id);
      if (file === undefined) throw new Refusal("choose the gradebook's file");
      await this.#fill(file, column, false);
    });
    if (bytes) await store.keep(gradebookNameOf(this.id), bytes);
    await this.#update(() => ({ column }));
  }

  async #fill(
    file: string,
    column: string | undefined,
    replacesAll: boolean,
  ): Promise<FilledGradebook> {
    const { store, showTests } = this.#around;
    const filling = { column, replacesAll, showTests, encoding: this.#context.encoding };
    return fillGradebook(file, await classMarks(store, this.settings), filling);
  }

  /**
   * The gradebook with the marks filled in, or undefined if the class has no gradebook. With
   * `replacesAll`, grades that a person entered are replaced too.
   */
  async gradebook(replacesAll = false): Promise<FilledGradebook | undefined> {
    const file = gradebookFileOf(this.#around.store, this.id);
    return file === undefined ? undefined : this.#fill(file, this.settings.column, replacesAll);
  }

  /** A zip with a page for each student. */
  async feedback(): Promise<Uint8Array> {
    return feedbackZip(await classMarks(this.#around.store, this.settings), this.#around);
  }
}
