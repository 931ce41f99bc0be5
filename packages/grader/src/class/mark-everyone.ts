/** The order in which a class is marked. A solution that seems to hang is put off until the end. */
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { MarkOptions } from "../marking/mark.js";
import type { StudentResult } from "../reports/class-results.js";
import type { Student } from "../roster/students.js";
import type { StudentMarker } from "./student-marker.js";

export type Marker = Pick<StudentMarker, "mark">;

/**
 * How many students to mark at once. One more than the number of jobs or cores keeps the cores
 * busy. More would only wait, and each may keep a JVM open.
 */
export const studentsAtOnce = (jobs: number): number =>
  jobs === 1 ? 1 : Math.min(jobs, availableParallelism()) + 1;

/** The results in the labels' order. If the signal is aborted, only those that were finished. */
export async function markEveryone(
  labels: ReadonlyMap<Student, string>,
  marker: Marker,
  jobs: number,
  { signal, onProgress }: Pick<MarkOptions, "signal" | "onProgress">,
): Promise<Map<Student, StudentResult>> {
  const done = new Map<Student, StudentResult>();
  const report = (): void =>
    onProgress?.({ stage: "grading", done: done.size, total: labels.size });
  report();
  const limit = pLimit(studentsAtOnce(jobs));
  const postponed: (readonly [Student, string])[] = [];

  async function markOne(
    [student, label]: readonly [Student, string],
    mayPostpone: boolean,
  ): Promise<void> {
    const postponing = new AbortController();
    function onLongRun(): void {
      const othersWait = done.size + postponed.length < labels.size - 1;
      if (mayPostpone && othersWait) postponing.abort();
    }
    const either = AbortSignal.any([postponing.signal, ...(signal ? [signal] : [])]);
    try {
      either.throwIfAborted();
      done.set(student, await marker.mark(student, label, { signal: either, onLongRun }));
      report();
    } catch (error) {
      if (!either.aborted) throw error;
      if (!signal?.aborted) postponed.push([student, label]);
    }
  }
  await limit.map(labels, (each) => markOne(each, true));
  await limit.map(postponed, (each) => markOne(each, false));

  const inOrder = new Map<Student, StudentResult>();
  for (const student of labels.keys()) {
    const result = done.get(student);
    if (result) inOrder.set(student, result);
  }
  return inOrder;
}
