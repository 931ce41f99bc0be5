/** Changed copies of the reference, each built once. */
import type { Program } from "../languages/language.js";
import type { Attempt, References } from "../references/references.js";
import { getOrCreate } from "../support/collections.js";
import { digestOf } from "../support/digest.js";
import { changedText, type Change } from "./source/changes.js";

/** A warm process takes memory, so only those of the copies that ran last are kept. */
const MOST_WARM = 6;

export class Copies {
  readonly #references: References;
  readonly #built = new Map<string, Promise<Program | undefined>>();
  readonly #warm = new Set<Program>();

  constructor(references: References) {
    this.#references = references;
  }

  /** Takes the new texts of some files. Undefined if the copy does not compile. */
  with(texts: ReadonlyMap<string, string>): Promise<Program | undefined> {
    return getOrCreate(this.#built, digestOf([...texts]), async () => {
      const files = new Map(this.#references.solutions[0].files);
      for (const [name, text] of texts) files.set(name, Buffer.from(text));
      const { program, findings } = await this.#references.prepareCopy(files);
      // The build may leave out a file that does not compile. The result is then not the change
      // that we wanted.
      const isWhole = !findings.some(({ message }) =>
        [...texts.keys()].some((name) => message.startsWith(`left out ${name}`)),
      );
      return isWhole ? program : undefined;
    });
  }

  withChange(change: Change): Promise<Program | undefined> {
    return this.with(new Map([[change.file.name, changedText(change)]]));
  }

  run(program: Program, input: string): Promise<Attempt> {
    this.#warm.delete(program);
    this.#warm.add(program);
    const [oldest] = this.#warm;
    if (oldest && this.#warm.size > MOST_WARM) this.rest(oldest);
    return this.#references.attempt(program, input);
  }

  rest(program: Program): void {
    this.#warm.delete(program);
    program.restart?.();
  }
}

export const hasEndedBadly = ({ unfairness }: Attempt): boolean =>
  unfairness === "crash" || unfairness === "hang";
