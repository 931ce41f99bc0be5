/**
 * What the grader remembers about its own earlier work, such as which files and grades it wrote. If
 * a record is lost, the grader assumes that a person wrote those things and does not overwrite
 * them. So losing a record does no harm.
 */
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { digestOf } from "../support/digest.js";
import { orUndefined } from "../support/errors.js";
import { ownFolder } from "./paths.js";
import { replaceFile } from "./replace.js";

const FORMAT = 1;

export class StoredRecord<Value> {
  readonly #file: string;
  readonly #schema: v.GenericSchema<Value>;

  /** `key` says what the record is about. */
  constructor(key: readonly unknown[], schema: v.GenericSchema<Value>) {
    this.#file = path.join(ownFolder("data"), "written", `${digestOf(key)}.json`);
    this.#schema = schema;
  }

  /** Undefined if it is missing or damaged. */
  read(): Value | undefined {
    const stored = v.object({ format: v.literal(FORMAT), value: this.#schema });
    return orUndefined(() => v.parse(stored, JSON.parse(readFileSync(this.#file, "utf8"))).value);
  }

  /**
   * Saves the value. If that fails, the error is ignored, because the grader can work without the
   * record.
   */
  write(value: Value): void {
    orUndefined(() => {
      mkdirSync(path.dirname(this.#file), { recursive: true, mode: 0o700 });
      replaceFile(this.#file, JSON.stringify({ format: FORMAT, value }));
    });
  }
}
