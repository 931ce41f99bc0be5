/** Telling the cells that the grader filled in from those that a person did. */
import * as v from "valibot";
import { StoredRecord } from "../files/records.js";
import type { SheetStudent } from "./gradebook-layout.js";

const WRITTEN = v.object({
  value: v.string(),
  /**
   * `replaced` is what the cell held before. `sheet` is the version of the sheet that it was read
   * from.
   */
  replaced: v.string(),
  sheet: v.string(),
});

export type CellKind = "grade" | "comment";

export class WrittenCells {
  readonly #record: StoredRecord<Record<string, v.InferOutput<typeof WRITTEN>>>;
  readonly #cells: Map<string, v.InferOutput<typeof WRITTEN>>;
  readonly #sheet: string;

  /**
   * `column` identifies the assignment, so a later export is recognised whatever its file name is.
   * `sheet` is a version that changes whenever the sheet is exported or saved again.
   */
  constructor(column: readonly string[], sheet: string) {
    this.#record = new StoredRecord(["cells", ...column], v.record(v.string(), WRITTEN));
    this.#cells = new Map(Object.entries(this.#record.read() ?? {}));
    this.#sheet = sheet;
  }

  /** Whether the cell is empty, or holds what the grader last wrote there. */
  isFree(student: SheetStudent, kind: CellKind, value: string): boolean {
    const last = this.#cells.get(keyOf(student, kind));
    // The same export may be filled in again, and it still holds what the last run replaced.
    const isSameExport = last?.sheet === this.#sheet && last.replaced === value;
    return value === "" || value === last?.value || isSameExport;
  }

  note(student: SheetStudent, kind: CellKind, value: string, cell: string): void {
    // If a person's value was overwritten because the user asked for it, do not record that value.
    // The next run on the same export must still treat it as a person's.
    const replaced = this.isFree(student, kind, cell) ? cell : "";
    this.#cells.set(keyOf(student, kind), { value, replaced, sheet: this.#sheet });
  }

  save(): void {
    this.#record.write(Object.fromEntries(this.#cells));
  }
}

/**
 * The key of a cell. It needs no assignment: Canvas's column heading already names that, and Moodle
 * gives students new ids in each assignment.
 */
const keyOf = ({ id, name = "" }: SheetStudent, kind: CellKind): string => `${kind} ${id} ${name}`;
