/** The start of a served class: from its folder and the options to a class that takes uploads. */
import { existsSync, mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import { PRIVATE } from "../class-store/durable.js";
import type { ProblemSettings } from "../class-store/format.js";
import { ClassStore, NAMES, readClassSettings } from "../class-store/store.js";
import { studentsAtOnce } from "../class/mark-everyone.js";
import { listed } from "../class/remarks.js";
import { createGrader, type Grader } from "../grader/grader.js";
import type { GraderOptions } from "../grader/options.js";
import type { Problem } from "../model/problem.js";
import { withFileName } from "../outputs/outputs.js";
import type { SecrecyOptions } from "../reports/for-student.js";
import { Workspace } from "../running/workspace.js";
import { counted } from "../support/lines.js";
import { ROSTER_GRADEBOOK } from "./downloads.js";
import { digestOfProblem, Marking } from "./marking.js";
import { newKey, readRosterFile, withPeople } from "./members.js";
import { MarkingQueue } from "./queue.js";
import { ServedClass } from "./served-class.js";
import { ServedProblem, type Surroundings } from "./served-problem.js";

/** How a class is served. What is left out stays as the class's folder has it. */
export interface ServingOptions extends Omit<GraderOptions, "problem">, SecrecyOptions {
  /**
   * The folder in which everything is saved. Without it, the class is for practice and nothing is
   * saved.
   */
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

function refuseUsedNames(folder: string): void {
  const files = [NAMES.settings, NAMES.links, NAMES.attempts, ROSTER_GRADEBOOK].map((name) =>
    path.join(folder, name),
  );
  const used = files.find((file) => existsSync(file));
  if (used !== undefined) {
    throw new Error(`${used}: the judge did not write this; give a new folder`);
  }
}

function openStore({ folder, port }: ServingOptions, workspace: Workspace): ClassStore {
  const stored = folder === undefined ? undefined : readClassSettings(folder);
  if (!stored && folder !== undefined) refuseUsedNames(folder);
  const fresh = {
    instructorKey: newKey(),
    sharedKey: newKey(),
    hasRoster: false,
    port,
    latePenalty: 0,
    members: [],
    problems: [],
  };
  return new ClassStore(folder ?? workspace.create(), stored ?? fresh);
}

/**
 * The settings for a problem that is being opened. If the problem has changed, it gets a new
 * edition, so everyone is marked again. Marks from two versions of a problem would be unfair.
 */
function settingsFor(grader: Grader, given: string, store: ClassStore): ProblemSettings {
  const { id, source: file } = grader.context.problem;
  const source = file === undefined ? given : path.resolve(file);
  const digest = digestOfProblem(grader);
  const old = store.settings.problems.find((each) => each.id === id);
  if (!old) return { id, source, digest, edition: 1, wordings: [], changedMarks: {} };
  const hasChanged = old.digest !== digest;
  if (hasChanged && old.source !== source && existsSync(old.source)) {
    throw new Error(
      `${given}: this class has another problem called ${id}, in ${old.source}; rename this one`,
    );
  }
  return { ...old, source, digest, edition: old.edition + Number(hasChanged), isClosed: undefined };
}

async function openServedProblem(
  source: string,
  around: Surroundings,
): Promise<{ problem: ServedProblem; settings: ProblemSettings }> {
  const grader = await around.openGrader(source);
  try {
    await grader.checkSandbox();
    const settings = settingsFor(grader, source, around.store);
    const marking = new Marking(
      around.store,
      around.queue,
      await Marking.editionOf(grader, settings),
    );
    return { problem: new ServedProblem(settings.id, marking, around), settings };
  } catch (error) {
    await grader.close();
    throw error;
  }
}

/** Nothing is written until the roster has been read, and every problem has opened. */
async function applyOptions(
  served: ServedClass,
  store: ClassStore,
  chosen: readonly ProblemSettings[],
  options: ServingOptions,
): Promise<void> {
  const { roster, encoding, due, latePenalty, port } = options;
  const read = roster === undefined ? undefined : await readRosterFile(roster, encoding);
  const old = store.settings;
  const { members } = withPeople(old.members, read?.people ?? []);
  const closed = old.problems.filter(({ id }) => !chosen.some((each) => each.id === id));
  const changed = chosen.filter(({ id, digest }) =>
    old.problems.some((each) => each.id === id && each.digest !== digest),
  );
  withFileName(store.folder, () =>
    mkdirSync(store.folder, { recursive: true, mode: PRIVATE.folder }),
  );
  await store.removeDrafts();
  await served.update(() => ({
    ...old,
    port,
    members,
    due: due ?? old.due,
    latePenalty: latePenalty ?? old.latePenalty,
    hasRoster: old.hasRoster || read !== undefined,
    problems: [...chosen, ...closed.map((each) => ({ ...each, isClosed: true }))],
  }));
  if (roster !== undefined && read?.isGradebook) {
    await store.keep(ROSTER_GRADEBOOK, await readFile(roster));
  }
  served.notes.push(
    ...(read
      ? [`The roster added ${counted(members.length - old.members.length, "student")}.`]
      : []),
    ...listed({
      "Marked again, since the problem or the limits have changed": changed.map(({ id }) => id),
      "Not served now, though their attempts are kept": closed.map(({ id }) => id),
    }),
  );
}

/** Opens a class's folder, or starts a new one, and goes on with whatever has not been marked. */
export async function openClass(options: ServingOptions): Promise<ServedClass> {
  const { folder, roster, encoding, linkOf, showTests, jobs = availableParallelism() } = options;
  const workspace = new Workspace();
  const store = openStore(options, workspace);
  const queue = new MarkingQueue(studentsAtOnce(jobs), jobs);
  const hidden = [
    store.folder,
    ...options.problems,
    ...(options.hidden ?? []),
    ...(roster === undefined ? [] : [roster]),
  ];
  const openGrader = async (source: string): Promise<Grader> =>
    createGrader({ ...options, hidden, problem: await options.findProblem(source) });
  const problems: ServedProblem[] = [];
  const isPractice = folder === undefined;
  const served = new ServedClass({
    store,
    queue,
    workspace,
    problems,
    isPractice,
    encoding,
    linkOf,
  });
  try {
    const chosen: ProblemSettings[] = [];
    for (const source of options.problems) {
      const { problem, settings } = await openServedProblem(source, {
        store,
        queue,
        showTests,
        openGrader,
      });
      problems.push(problem);
      if (chosen.some(({ id }) => id === problem.id)) {
        throw new Error(`two problems are called ${problem.id}; rename one`);
      }
      chosen.push(settings);
    }
    await applyOptions(served, store, chosen, options);
    for (const { marking } of problems) marking.catchUp();
    return served;
  } catch (error) {
    await served.close();
    throw error;
  }
}
