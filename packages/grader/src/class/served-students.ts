/** A served class's students, as the marking of a class and its gradebook take them. */
import { bestOf, latenessOf, withChangedMark, withLateness } from "../class-store/counting.js";
import type { Attempt, Member, ProblemSettings } from "../class-store/format.js";
import type { ClassStore } from "../class-store/store.js";
import { listFolder } from "../files/folder.js";
import type { StudentResult } from "../reports/class-results.js";
import { moodleFeedbackPath } from "../roster/download-names.js";
import type { Roster, Student } from "../roster/students.js";
import type { Marker } from "./mark-everyone.js";
import type { StudentMarker } from "./student-marker.js";

/**
 * Makes a `Student` of a class member and one attempt. Without an attempt, the student has no
 * files.
 */
export function studentOf(store: ClassStore, member: Member, attempt?: Attempt): Student {
  const { name, site } = member;
  // A course site loses the folders of uploaded files, so marking puts them back. Our own upload
  // keeps the folders, so it counts as "plain".
  const isFromSite = attempt?.isImported ?? true;
  const ownPath =
    site?.system === "moodle" ? moodleFeedbackPath(name, site.id) : `${member.id}.html`;
  return {
    name,
    id: site?.id ?? member.id,
    system: site && isFromSite ? site.system : "plain",
    isFromRoster: site?.feedbackPath === undefined,
    feedbackPath: site?.feedbackPath ?? ownPath,
    list: () => (attempt ? listFolder(store.sentFolderOf(attempt), { mostEntries: Infinity }) : []),
  };
}

/** For `gradeClass`. It marks every attempt again, and writes nothing into the folder. */
export class ServedRoster implements Roster {
  readonly system = "plain";
  readonly students: Student[];
  readonly notGraded: string[] = [];
  readonly problem: ProblemSettings;
  readonly #store: ClassStore;
  readonly #members = new Map<Student, Member>();

  constructor(store: ClassStore, id: string) {
    const { problems, members } = store.settings;
    const problem = problems.find((each) => each.id === id);
    if (!problem) {
      const choices = problems.map(({ source }) => `--problem ${source}`).join(" or ");
      throw new Error(`${store.folder}: say which of this class's problems to mark: ${choices}`);
    }
    this.#store = store;
    this.problem = problem;
    for (const member of members) {
      const hasMark =
        store.attemptsOf(id, member.id).length > 0 || member.id in problem.changedMarks;
      if (hasMark) this.#members.set(studentOf(store, member), member);
      else this.notGraded.push(`${member.name} (sent nothing)`);
    }
    this.students = [...this.#members.keys()];
    if (this.students.length === 0) {
      throw new Error(`${store.folder}: there are no submissions here`);
    }
  }

  /**
   * Wraps a marker so that it gives each student the mark that counts: that of their best attempt
   * after any late penalty, unless the instructor has changed it. The server does the same.
   */
  counting(marker: StudentMarker): Marker {
    const store = this.#store;
    const mark: Marker["mark"] = async (student, label, oversight) => {
      const member = this.#members.get(student) as Member;
      const marked = [];
      for (const attempt of store.attemptsOf(this.problem.id, member.id)) {
        const own = studentOf(store, member, attempt);
        const result = await marker.mark(own, label, oversight);
        const percent = result.points && (100 * result.points.earned) / result.points.possible;
        marked.push({
          own,
          result,
          percent,
          lateness: latenessOf(attempt, member, store.settings),
        });
      }
      const best = bestOf(marked);
      const sources = best && marker.sources.get(best.own);
      for (const { own } of marked) marker.sources.delete(own);
      if (sources) marker.sources.set(student, sources);
      const judged = best && withLateness(best.result, best.lateness);
      const changed = this.problem.changedMarks[member.id];
      const result = changed ? withChangedMark(judged, changed) : judged;
      return { ...result, student: label, id: student.id } as StudentResult;
    };
    return { mark };
  }

  close(): void {
    // Each attempt's file is closed when it has been read.
  }
}
