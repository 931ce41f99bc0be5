/**
 * A class that uploads its work: its links, its students and its problems. It knows nothing of
 * HTTP.
 */
import { timingSafeEqual } from "node:crypto";
import type { Attempt, ClassSettings, Member } from "../class-store/format.js";
import { ClassStore, NAMES } from "../class-store/store.js";
import { inAnyOrder } from "../roster/matching.js";
import { Workspace } from "../running/workspace.js";
import { gradebookFileOf } from "./downloads.js";
import { importDownload, type Enrolled } from "./import-download.js";
import { Refusal, SERVING_LIMITS } from "./limits.js";
import type { Person } from "./members.js";
import { linksSheet, newKey, newMember, withPeople } from "./members.js";
import { MarkingQueue } from "./queue.js";
import { ServedProblem } from "./served-problem.js";
import { asOneFile, type SentFile } from "./uploads.js";

/** @internal */
export interface ClassParts {
  readonly store: ClassStore;
  readonly queue: MarkingQueue;
  readonly workspace: Workspace;
  readonly problems: readonly ServedProblem[];
  readonly isPractice: boolean;
  readonly encoding: string | undefined;
  readonly linkOf: (key: string) => string;
}

/** Whom a link is for: the instructor, anybody in the class, or one student. */
export type Holder = "instructor" | "anybody" | Member;

const isSameKey = (one: string, other: Buffer): boolean =>
  one.length === other.length && timingSafeEqual(Buffer.from(one), other);

/** A class that uploads its work. It must be closed at the end. */
export class ServedClass {
  /** In the order in which they were given. */
  readonly problems: readonly ServedProblem[];
  /** For the instructor, about what the start did. */
  readonly notes: string[] = [];
  /** Nothing is kept, and there is no instructor. */
  readonly isPractice: boolean;
  readonly #parts: ClassParts;
  readonly #store: ClassStore;

  /** @internal */
  constructor(parts: ClassParts) {
    this.#parts = parts;
    this.#store = parts.store;
    this.problems = parts.problems;
    this.isPractice = parts.isPractice;
  }

  /** The students, the links and the due time. */
  get settings(): ClassSettings {
    return this.#store.settings;
  }

  /** Goes up at each change. */
  get version(): number {
    return this.#store.version;
  }

  /** @internal Changes the settings, and writes the sheet of links again. */
  update(change: (old: ClassSettings) => ClassSettings): Promise<void> {
    return this.#store.update(change, () =>
      this.isPractice ? {} : { [NAMES.links]: this.links() },
    );
  }

  /** A sheet with each student's name and link. */
  links(): string {
    return linksSheet(this.settings.members, ({ key }) => this.#parts.linkOf(key));
  }

  /** Undefined for a key that is nobody's. */
  holderOf(key: string): Holder | undefined {
    const { instructorKey, sharedKey, members } = this.settings;
    const given = Buffer.from(key);
    if (isSameKey(instructorKey, given)) return this.isPractice ? undefined : "instructor";
    if (isSameKey(sharedKey, given)) return "anybody";
    return members.find((member) => isSameKey(member.key, given));
  }

  /** The old link stops working at once. */
  async replaceLink(holder: Holder): Promise<void> {
    if (typeof holder === "object") await this.#changeMember(holder, { key: newKey() });
    else {
      await this.update((old) => ({
        ...old,
        [holder === "instructor" ? "instructorKey" : "sharedKey"]: newKey(),
      }));
    }
  }

  #changeMember({ id }: Member, change: Partial<Member>): Promise<void> {
    return this.update((old) => ({
      ...old,
      members: old.members.map((each) => (each.id === id ? { ...each, ...change } : each)),
    }));
  }

  /** Sets one student's own due time, as an ISO date, or takes it back. */
  giveTime(member: Member, due: string | undefined): Promise<void> {
    return this.#changeMember(member, { due });
  }

  /** Sets the class's due time, as an ISO date, and the percentage that each day after it costs. */
  async setDue(due: string | undefined, latePenalty: number): Promise<void> {
    if (!(latePenalty >= 0 && latePenalty <= 100)) {
      throw new Refusal("a penalty is a number from 0 to 100");
    }
    await this.update((old) => ({ ...old, due, latePenalty }));
  }

  #hasSentWork(name: string): boolean {
    const { members, problems } = this.settings;
    const namesakes = members.filter(
      (each) => each.isGuest && inAnyOrder(each.name) === inAnyOrder(name),
    );
    return namesakes.some((member) =>
      problems.some(({ id }) => this.#store.attemptsOf(id, member.id).length > 0),
    );
  }

  async #join(typed: string): Promise<Member> {
    const name = typed.trim().replace(/\s+/g, " ") || "Guest";
    const { hasRoster, members } = this.settings;
    if (hasRoster) {
      throw new Refusal(
        "in this class each student has a link of their own; ask your instructor for yours",
      );
    }
    if (name.length > SERVING_LIMITS.name) {
      throw new Refusal(`a name may have ${SERVING_LIMITS.name} characters`);
    }
    const [oldest] = members;
    if (oldest && this.isPractice && members.length >= SERVING_LIMITS.students) {
      await this.#store.removeMember(oldest.id);
    }
    let key = "";
    await this.update((old) => {
      if (typed.trim() !== "" && !this.isPractice && this.#hasSentWork(name)) {
        throw new Refusal(
          "somebody has sent work under this name; if it was you, use your own link, which your instructor can give you; if not, add something to your name",
        );
      }
      const member = newMember(old.members, { name, isGuest: true });
      key = member.key;
      return { ...old, members: [...old.members, member] };
    });
    return this.holderOf(key) as Member;
  }

  /**
   * Accepts an upload, and resolves when it is saved on the disk. If `from` is a name, a new member
   * is created for somebody who used the whole class's link. Without a roster one person could join
   * under many names, so turns in the queue then go by the network `address`.
   */
  async submit(
    problem: ServedProblem,
    from: Member | string,
    files: readonly SentFile[],
    address: string,
  ): Promise<{ member: Member; attempt: Attempt }> {
    const file = await asOneFile(files);
    const member = typeof from === "string" ? await this.#join(from) : from;
    return {
      member,
      attempt: await problem.add(member, file, this.settings.hasRoster ? member.id : address),
    };
  }

  /**
   * Takes a course site's download as one more attempt of each student in it. It gives notes for
   * the instructor.
   */
  importDownload(problem: ServedProblem, download: SentFile): Promise<string[]> {
    const { encoding } = this.#parts;
    const enrol = (people: readonly Person[]): Promise<Enrolled[]> => this.#enrol(people);
    return this.#parts.workspace.lend((folder) =>
      importDownload(problem, download, {
        folder,
        encoding,
        enrol,
        gradebook: gradebookFileOf(this.#store, problem.id),
      }),
    );
  }

  async #enrol(people: readonly Person[]): Promise<Enrolled[]> {
    let enrolled: Enrolled[] = [];
    await this.update((old) => {
      const { members, ids } = withPeople(old.members, people);
      const isNew = (id: string): boolean => !old.members.some((member) => member.id === id);
      enrolled = ids.flatMap((id) =>
        members
          .filter((member) => member.id === id)
          .map((member) => ({ member, isNew: isNew(id) })),
      );
      return { ...old, members };
    });
    return enrolled;
  }

  /** Stops all marking. What is left in the queue goes on at the next start. */
  async close(): Promise<void> {
    this.#parts.queue.close();
    await Promise.all(this.problems.map(({ marking }) => marking.edition.own.close()));
    this.#parts.workspace.close();
  }
}
