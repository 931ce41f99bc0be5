/** What one class and one student may use, and how a request past that is refused. */
import type { Attempt } from "../class-store/format.js";
import { MIB } from "../files/files.js";
import { sum } from "../support/collections.js";

/** The limits of a served class. */
export const SERVING_LIMITS = {
  /** One upload, in MiB. */
  uploadMegabytes: 20,
  /** What a zip may say that it unpacks to, in MiB. */
  unpackedMegabytes: 256,
  /** The files in one upload that is no zip. */
  looseFiles: 2000,
  /** All of a student's attempts at one problem, in MiB. */
  studentMegabytes: 200,
  /** A student's attempts at one problem. */
  attempts: 100,
  /** A student's attempts at one problem that have not been marked yet. */
  waiting: 3,
  /** The students in a class. */
  students: 2000,
  /** The characters of a name. */
  name: 100,
  /** The characters of a comment or a wording. */
  text: 2000,
} as const;

/** A request that cannot be granted. Its message is for whoever made it. */
export class Refusal extends Error {
  /** Why it is refused: the request is invalid, it is too large, or there have been too many. */
  readonly kind: "invalid" | "too large" | "too many";

  /** Takes the words for the user, and why it is refused. */
  constructor(message: string, kind: Refusal["kind"] = "invalid") {
    super(message);
    this.kind = kind;
  }
}

export function checkLength(text: string): void {
  if (text.length > SERVING_LIMITS.text) {
    throw new Refusal(`that is more than ${SERVING_LIMITS.text} characters`, "too large");
  }
}

export function checkRoom(earlier: readonly Attempt[], size: number): void {
  const { attempts, waiting, studentMegabytes } = SERVING_LIMITS;
  if (earlier.length >= attempts) {
    throw new Refusal(`you have used all your ${attempts} attempts`, "too many");
  }
  if (earlier.filter(({ mark }) => !mark).length >= waiting) {
    throw new Refusal(
      `${waiting} of your attempts are still to be marked; wait for them`,
      "too many",
    );
  }
  if (sum(earlier.map((each) => each.size)) + size > studentMegabytes * MIB) {
    throw new Refusal(
      `your attempts would fill more than ${studentMegabytes} MiB; send only your sources`,
      "too large",
    );
  }
}
