/** A class that uploads its work: its links, its students and its problems. It knows nothing of HTTP. */
import { timingSafeEqual } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { PRIVATE } from "../class-store/durable.js";
import type { Attempt, ClassSettings, Member, ProblemSettings } from "../class-store/format.js";
import { ClassStore, NAMES, readClassSettings } from "../class-store/store.js";
import { studentsAtOnce } from "../class/mark-everyone.js";
import { listed } from "../class/remarks.js";
import { createGrader, type Grader } from "../grader/grader.js";
import type { GraderOptions } from "../grader/options.js";
import type { Problem } from "../model/problem.js";
import { withFileName } from "../outputs/outputs.js";
import type { SecrecyOptions } from "../reports/for-student.js";
import { inAnyOrder } from "../roster/matching.js";
import { Workspace } from "../running/workspace.js";
import { counted } from "../support/lines.js";
import { gradebookFileOf, ROSTER_GRADEBOOK } from "./downloads.js";
import { importDownload, type Enrolled } from "./import-download.js";
import { Refusal, SERVING_LIMITS } from "./limits.js";
import { digestOfProblem, Marking } from "./marking.js";
import type { Person } from "./members.js";
import { linksSheet, newKey, newMember, readRosterFile, withPeople } from "./members.js";
import { MarkingQueue } from "./queue.js";
import { ServedProblem } from "./served-problem.js";
import { asOneFile, type SentFile } from "./uploads.js";

/** How a class is served. What is left out stays as the class's folder has it. */
export interface ServingOptions extends Omit<GraderOptions, "problem">, SecrecyOptions {
  /** Where everything is kept. Without it the class is for practice, and nothing is. */
  readonly folder?: string | undefined;
  /** Each is a built-in problem's id, or a problem's folder or zip. */
  readonly problems: readonly string[];
  /** Opens one of those, at the start and at each regrade. */
  readonly findProblem: (source: string) => Promise<Problem>;
  /** A gradebook or a list of names. Its new students are added. */
  readonly roster?: string | undefined;
  /** When work is due, as an ISO date. */
  readonly due?: string | undefined;
  /** The percentage of a mark that each day after that costs. */
  readonly latePenalty?: number | undefined;
  /** The port that the links have. */
  readonly port: number;
  /** A student's link, for `links.csv`. */
  readonly linkOf: (key: string) => string;
}

/** Whom a link is for: the instructor, anybody in the class, or one student. */
export type Holder = "instructor" | "anybody" | Member;

const isSameKey = (one: string, other: Buffer): boolean =>
  one.length === other.length && timingSafeEqual(Buffer.from(one), other);

/** A class that uploads its work. It must be closed at the end. */
export class ServedClass {
  /** In the order in which they were given. */
  readonly problems: ServedProblem[] = [];
  /** For the instructor, about what the start did. */
  readonly notes: string[] = [];
  readonly #options: ServingOptions;
  readonly #store: ClassStore;
  readonly #workspace: Workspace;
  #queue: MarkingQueue | undefined;

  /** @internal */
  constructor(options: ServingOptions, store: ClassStore, workspace: Workspace) {
    this.#options = options;
    this.#store = store;
    this.#workspace = workspace;
  }

  /** The students, the links and the due time. */
  get settings(): ClassSettings {
    return this.#store.settings;
  }

  /** Goes up at each change. */
  get version(): number {
    return this.#store.version;
  }

  /** Nothing is kept, and there is no instructor. */
  get isPractice(): boolean {
    return this.#options.folder === undefined;
  }

  async #openGrader(source: string): Promise<Grader> {
    const { findProblem, problems, roster, hidden = [] } = this.#options;
    const others = [this.#store.folder, ...problems, roster ?? ""].filter((file) =>
      existsSync(file),
    );
    const problem = await findProblem(source);
    return createGrader({ ...this.#options, problem, hidden: [...hidden, ...others] });
  }

  /** @internal */
  async start(): Promise<void> {
    const { roster, encoding, due, latePenalty, port } = this.#options;
    const read = roster === undefined ? undefined : await readRosterFile(roster, encoding);
    const chosen: ProblemSettings[] = [];
    for (const source of this.#options.problems) chosen.push(await this.#addProblem(source));
    withFileName(this.#store.folder, () =>
      mkdirSync(this.#store.folder, { recursive: true, mode: PRIVATE.folder }),
    );
    await this.#store.removeDrafts();
    const closed = this.settings.problems
      .filter(({ id }) => !chosen.some((each) => each.id === id))
      .map((each) => ({ ...each, isClosed: true }));
    this.notes.push(
      ...listed({ "Not served now, though their attempts are kept": closed.map(({ id }) => id) }),
    );
    const known = this.settings.members.length;
    await this.#update((old) => ({
      ...old,
      port,
      due: due ?? old.due,
      latePenalty: latePenalty ?? old.latePenalty,
      hasRoster: old.hasRoster || read !== undefined,
      members: withPeople(old.members, read?.people ?? []).members,
      problems: [...chosen, ...closed],
    }));
    if (roster !== undefined && read?.isGradebook) {
      await this.#store.keep(ROSTER_GRADEBOOK, await readFile(roster));
    }
    if (read)
      this.notes.push(
        `The roster added ${counted(this.settings.members.length - known, "student")}.`,
      );
    for (const { marking } of this.problems) marking.catchUp();
  }

  /** Marks from two states of a problem would be unfair, so a problem that has changed is regraded. */
  async #addProblem(given: string): Promise<ProblemSettings> {
    const grader = await this.#openGrader(given);
    const { problem, runner } = grader.context;
    try {
      const { id } = problem;
      if (this.problems.some((each) => each.id === id)) {
        throw new Error(`two problems are called ${id}; rename one`);
      }
      await grader.checkSandbox();
      const digest = digestOfProblem(grader);
      const old = this.settings.problems.find((each) => each.id === id);
      const hasChanged = old !== undefined && old.digest !== digest;
      if (hasChanged) {
        this.notes.push(
          `The problem ${id} or its options have changed, so every attempt is marked again.`,
        );
      }
      const source = problem.source === undefined ? given : path.resolve(problem.source);
      if (hasChanged && old.source !== source && existsSync(old.source)) {
        throw new Error(
          `${given}: this class has another problem called ${id}, in ${old.source}; rename this one`,
        );
      }
      const edition = (old?.edition ?? 1) + Number(hasChanged);
      const settings = {
        id,
        source,
        digest,
        edition,
        wordings: old?.wordings ?? [],
        changedMarks: old?.changedMarks ?? {},
        column: old?.column,
      };
      this.#queue ??= new MarkingQueue(studentsAtOnce(runner.jobs), runner.jobs);
      const around = {
        store: this.#store,
        queue: this.#queue,
        showTests: this.#options.showTests,
        openGrader: (again: string) => this.#openGrader(again),
      };
      const marking = new Marking(
        this.#store,
        this.#queue,
        await Marking.editionOf(grader, settings),
      );
      this.problems.push(new ServedProblem(id, marking, around));
      return settings;
    } catch (error) {
      await grader.close();
      throw error;
    }
  }

  #update(change: (old: ClassSettings) => ClassSettings): Promise<void> {
    return this.#store.update(change, () =>
      this.isPractice ? {} : { [NAMES.links]: this.links() },
    );
  }

  /** A sheet with each student's name and link. */
  links(): string {
    return linksSheet(this.settings.members, ({ key }) => this.#options.linkOf(key));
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
      await this.#update((old) => ({
        ...old,
        [holder === "instructor" ? "instructorKey" : "sharedKey"]: newKey(),
      }));
    }
  }

  #changeMember({ id }: Member, change: Partial<Member>): Promise<void> {
    return this.#update((old) => ({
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
    await this.#update((old) => ({ ...old, due, latePenalty }));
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
    await this.#update((old) => {
      const isTaken =
        typed.trim() !== "" &&
        old.members.some((each) => each.isGuest && inAnyOrder(each.name) === inAnyOrder(name));
      if (isTaken && !this.isPractice) {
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
   * Takes an upload, and ends when it is on the disk. A name stands for somebody new, who came by the
   * class's link. Without a roster anybody can be many students, so turns then go by `address`.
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

  /** Takes a course site's download as one more attempt of each student in it. It gives notes for the instructor. */
  importDownload(problem: ServedProblem, download: SentFile): Promise<string[]> {
    const { encoding } = this.#options;
    const enrol = (people: readonly Person[]): Promise<Enrolled[]> => this.#enrol(people);
    return this.#workspace.lend((folder) =>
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
    await this.#update((old) => {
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
    this.#queue?.close();
    await Promise.all(this.problems.map(({ marking }) => marking.edition.own.close()));
    this.#workspace.close();
  }
}

function refuseUsedNames(folder: string): void {
  const used = [NAMES.settings, NAMES.links, NAMES.attempts, ROSTER_GRADEBOOK].find((name) =>
    existsSync(path.join(folder, name)),
  );
  if (used !== undefined) {
    throw new Error(`${path.join(folder, used)}: the judge did not write this; give a new folder`);
  }
}

/** Opens a class's folder, or starts a new one, and goes on with whatever has not been marked. */
export async function openClass(options: ServingOptions): Promise<ServedClass> {
  const workspace = new Workspace();
  const stored = options.folder === undefined ? undefined : readClassSettings(options.folder);
  if (!stored && options.folder !== undefined) refuseUsedNames(options.folder);
  const settings = stored ?? {
    instructorKey: newKey(),
    sharedKey: newKey(),
    hasRoster: false,
    port: options.port,
    due: undefined,
    latePenalty: 0,
    members: [],
    problems: [],
  };
  const store = new ClassStore(options.folder ?? workspace.create(), settings);
  const served = new ServedClass(options, store, workspace);
  try {
    await served.start();
    return served;
  } catch (error) {
    await served.close();
    throw error;
  }
}
