/** The order in which a class is marked. */
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { MarkOptions } from "../marking/mark.js";
import type { StudentResult } from "../reports/class-results.js";
import type { Student } from "../roster/students.js";
import type { StudentMarker } from "./student-marker.js";

/** The results in the labels' order. If the signal is aborted, only those that were finished. */
export async function markEveryone(
  labels: ReadonlyMap<Student, string>,
  marker: StudentMarker,
  jobs: number,
  { signal, onProgress }: Pick<MarkOptions, "signal" | "onProgress">,
): Promise<Map<Student, StudentResult>> {
  const done = new Map<Student, StudentResult>();
  const report = (): void =>
    onProgress?.({ stage: "grading", done: done.size, total: labels.size });
  report();
  // Each student in progress may hold a JVM open, and more than this would only wait for a core.
  const limit = pLimit(Math.min(jobs, availableParallelism() + 1));
  await limit.map(labels, async ([student, label]) => {
    if (signal?.aborted) return;
    try {
      done.set(student, await marker.mark(student, label, signal));
      report();
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  });
  const inOrder = new Map<Student, StudentResult>();
  for (const student of labels.keys()) {
    const result = done.get(student);
    if (result) inOrder.set(student, result);
  }
  return inOrder;
}
