import type { CellRef, Gesture, ViewGrid } from "@games/core";

/** How the picker wants a cell shown. */
export interface Marks {
  readonly cursor: boolean;
  readonly picked: boolean;
  readonly legal: boolean;
  readonly preview: boolean;
}

/** Where nearly every cell is a legal move, marking them all would say nothing. */
const MOST_MARKED = 40;

const keyOf = ({ grid, row, column }: CellRef): string => `${grid} ${row} ${column}`;
const isSame = (a: CellRef | undefined, b: CellRef | undefined): boolean =>
  a !== undefined && b !== undefined && keyOf(a) === keyOf(b);

/** Turns pointing at cells into moves. It knows nothing of any game or screen. */
export class Picker {
  cursor: CellRef | undefined;
  #gestures: readonly Gesture[] = [];
  #picked: CellRef[] = [];
  #turns = 0;

  /** Keeps the cursor where it is, unless that grid has no moves now. */
  offer(gestures: readonly Gesture[], grids: readonly ViewGrid[]): void {
    this.#gestures = gestures;
    this.#picked = [];
    const starts = gestures.flatMap(({ path }) => path.slice(0, 1));
    const { cursor } = this;
    const usable =
      cursor &&
      grids[cursor.grid]?.cells[cursor.row]?.[cursor.column] &&
      starts.some(({ grid }) => grid === cursor.grid);
    if (starts.length > 0 && !usable) {
      const offCentre = ({ grid, row, column }: CellRef): number =>
        Math.abs(2 * row + 1 - (grids[grid]?.cells.length ?? 0)) +
        Math.abs(2 * column + 1 - (grids[grid]?.columnLabels.length ?? 0));
      this.cursor = starts.reduce((best, cell) =>
        offCentre(cell) < offCentre(best) ? cell : best,
      );
    }
    this.pointAt(this.cursor);
    if (this.variant === undefined) this.#turns = 0;
  }

  /** The chosen one, where there is a choice. */
  get variant(): string | undefined {
    const variants = [...new Set(this.#gestures.flatMap(({ variant }) => variant ?? []))];
    return variants[this.#turns % variants.length];
  }

  nextVariant(): void {
    this.#turns++;
  }

  cancel(): void {
    this.#picked = [];
  }

  /** A move that lands on one cell draws the cursor to it, as a dropped disc does. */
  pointAt(cell: CellRef | undefined): void {
    const covers = this.#next(cell)[0]?.covers;
    this.cursor = covers?.length === 1 ? covers[0] : cell;
  }

  /** Steps over the edge of one grid into its neighbour. */
  step(grids: readonly ViewGrid[], down: number, right: number): void {
    const { grid, row, column } = this.cursor ?? { grid: 0, row: 0, column: 0 };
    const crosses =
      grids[grid]?.columnLabels[column + right] === undefined && grids[grid + right] !== undefined;
    const index = crosses ? grid + right : grid;
    const [rows, columns] = [
      grids[index]?.cells.length ?? 1,
      grids[index]?.columnLabels.length ?? 1,
    ];
    const entry = right > 0 ? 0 : columns - 1;
    const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    this.pointAt({
      grid: index,
      row: clamp(row + down, rows),
      column: crosses ? entry : clamp(column + right, columns),
    });
  }

  /** Sets the picker up so that one more pick makes the move. */
  suggest(move: string): void {
    const gesture = this.#gestures.find((each) => each.move === move);
    if (!gesture) return;
    while (gesture.variant !== undefined && this.variant !== gesture.variant) this.nextVariant();
    this.#picked = gesture.path.slice(0, -1);
    this.pointAt(gesture.path.at(-1));
  }

  /** Picks the cursor's cell: the move that this completes, or whether it leads to one. */
  pick(): { move: string } | "partial" | "nothing" {
    const { cursor } = this;
    const gestures = this.#next(cursor);
    if (!cursor || gestures.length === 0) {
      if (this.#picked.length === 0) return "nothing";
      const again = isSame(this.#picked[0], cursor);
      this.cancel();
      return again ? "partial" : this.pick();
    }
    const complete = gestures.find(({ path }) => path.length === this.#picked.length + 1);
    if (complete) return complete;
    this.#picked.push(cursor);
    return "partial";
  }

  marks(): (cell: CellRef) => Marks {
    const targets = this.#open().flatMap(({ path, covers }) =>
      covers?.length === 1 ? covers : (path[this.#picked.length] ?? []),
    );
    const legal = new Set(targets.map(keyOf));
    const covers = this.#next(this.cursor)[0]?.covers ?? [];
    const preview = new Set(covers.length > 1 ? covers.map(keyOf) : []);
    return (cell) => ({
      cursor: this.#gestures.length > 0 && isSame(cell, this.cursor),
      picked: this.#picked.some((each) => isSame(each, cell)),
      legal: legal.size <= MOST_MARKED && legal.has(keyOf(cell)),
      preview: preview.has(keyOf(cell)),
    });
  }

  #open(): Gesture[] {
    const chosen = this.variant;
    return this.#gestures.filter(
      ({ path, variant = chosen }) =>
        variant === chosen && this.#picked.every((cell, at) => isSame(cell, path[at])),
    );
  }

  #next(cell: CellRef | undefined): Gesture[] {
    return this.#open().filter(({ path }) => isSame(path[this.#picked.length], cell));
  }
}
