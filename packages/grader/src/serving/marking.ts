/** Keeps every attempt at one problem marked by that problem's latest edition. */
import type { Attempt, Member, ProblemSettings } from "../class-store/format.js";
import type { ClassStore } from "../class-store/store.js";
import { studentOf } from "../class/served-students.js";
import { markStudent } from "../class/student-marker.js";
import type { Grader } from "../grader/grader.js";
import { settingsOf } from "../grader/options.js";
import { prepare } from "../languages/index.js";
import { mark } from "../marking/mark.js";
import { digestOf } from "../support/digest.js";
import type { MarkingQueue, Task } from "./queue.js";
import { readStatement, type Statement } from "./statement.js";

/** A problem as it was read at the start, or at the last regrade. */
export interface Edition {
  readonly number: number;
  /** The grader that marks attempts. It also accepts the wordings that the instructor added. */
  readonly grader: Grader;
  /** The original grader, which `grader` was made from. This is the one to close. */
  readonly own: Grader;
  readonly statement: Statement;
}

export const digestOfProblem = ({ options, context }: Grader): string =>
  digestOf(
    settingsOf(options),
    context.problem.digest,
    context.tests.map(({ input, expected }) => [input, expected]),
  );

/**
 * Starts the compiler and builds the reference, so that the first student does not wait for them.
 */
async function warmUp({ context }: Grader): Promise<void> {
  await context.references?.prepared();
  if (!context.problem.structure) return;
  const files = new Map([["Main.java", Buffer.from("public class Main {}")]]);
  await context.runner.workspace.lend(async (scratch) => {
    (await prepare(files, { ...context, checksStructure: "never" }, scratch)).stop?.();
  });
}

export class Marking {
  #edition: Edition;
  readonly #store: ClassStore;
  readonly #queue: MarkingQueue;

  constructor(store: ClassStore, queue: MarkingQueue, edition: Edition) {
    this.#store = store;
    this.#queue = queue;
    this.#edition = edition;
  }

  static async editionOf(own: Grader, { edition, wordings }: ProblemSettings): Promise<Edition> {
    const statement = await readStatement(own.context);
    // Ignore an error here. The same error will happen when an attempt is marked, and is reported
    // then.
    own.track(warmUp(own)).catch(() => undefined);
    return { number: edition, own, grader: own.accepting(wordings), statement };
  }

  get edition(): Edition {
    return this.#edition;
  }

  /** Work that is being marked by the old edition starts again. */
  async moveTo(edition: Edition): Promise<void> {
    const old = this.#edition;
    this.#edition = edition;
    this.catchUp();
    await old.own.close();
  }

  /**
   * Queues every attempt that has no mark from the current edition. An attempt with a `judge-error`
   * is tried again too, because the cause may be gone.
   */
  catchUp(): void {
    const { id } = this.#edition.grader.context.problem;
    const all = this.#store.settings.members.flatMap((member) =>
      this.#store.attemptsOf(id, member.id).map((attempt) => ({ member, attempt })),
    );
    for (const { member, attempt } of all.sort((a, b) =>
      a.attempt.at.localeCompare(b.attempt.at),
    )) {
      const { mark: known } = attempt;
      const isDone = known?.edition === this.#edition.number && known.percent !== null;
      if (!isDone) this.add(member, attempt, member.id);
    }
  }

  add(member: Member, attempt: Attempt, sender: string): void {
    const run: Task["run"] = async (options) => {
      let edition: Edition;
      do {
        edition = this.#edition;
        await this.#mark(member, attempt, edition, options);
      } while (edition !== this.#edition);
    };
    this.#queue.add(attempt, {
      sender,
      student: member.id,
      run,
      canWait: attempt.isImported || attempt.mark !== undefined,
    });
  }

  async #mark(
    member: Member,
    attempt: Attempt,
    edition: Edition,
    options: Parameters<Task["run"]>[0],
  ): Promise<void> {
    const { context } = edition.grader;
    const marking = markStudent(context, studentOf(this.#store, member, attempt), options, (work) =>
      mark(context, work, { ...options, forStudent: true }),
    );
    try {
      await this.#store.saveResult(attempt, edition.number, await edition.own.track(marking));
    } catch (error) {
      if (edition === this.#edition || options.signal?.aborted) throw error;
    }
  }
}
