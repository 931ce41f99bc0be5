import type { CellRef, Gesture, ViewGrid } from "@games/core";

/** How the picker wants a cell shown. */
export interface Marks {
  readonly cursor: boolean;
  readonly picked: boolean;
  /** The picked piece can go here; or, after a pick that led nowhere, a move starts here. */
  readonly legal: boolean;
  /** A pick would put a piece here, or take the one that is here. */
  readonly ghost: boolean;
  /** The piece under the cursor would lie here, and may not. */
  readonly refused: boolean;
}

/** Where nearly every cell is a legal move, marking them all would say nothing. */
const MOST_MARKED = 24;

export const keyOf = ({ grid, row, column }: CellRef): string => `${grid} ${row} ${column}`;
const isSame = (a: CellRef | undefined, b: CellRef | undefined): boolean =>
  a !== undefined && b !== undefined && keyOf(a) === keyOf(b);

/** Turns pointing at cells into moves. It knows nothing of any game or screen. */
export class Picker {
  cursor: CellRef | undefined;
  #gestures: readonly Gesture[] = [];
  #picked: CellRef[] = [];
  #turns = 0;
  #showsStarts = false;

  /** Keeps the cursor where it is, unless that grid has no moves now. */
  offer(gestures: readonly Gesture[], grids: readonly ViewGrid[]): void {
    this.#gestures = gestures;
    this.#picked = [];
    this.#showsStarts = false;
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

  /** The first cell of a move that is under way. */
  get origin(): CellRef | undefined {
    return this.#picked[0];
  }

  /** Whether a piece is picked, and the cursor has left it. */
  get isCarrying(): boolean {
    return this.#picked.length > 0 && !isSame(this.#picked.at(-1), this.cursor);
  }

  /** Whether a pick would take up a piece to move, and not end a move. */
  get canPickUp(): boolean {
    const startsMove = this.#gestures.some(
      ({ path }) => path.length > 1 && isSame(path[0], this.cursor),
    );
    return (
      startsMove &&
      this.#next(this.cursor).every(({ path }) => path.length > this.#picked.length + 1)
    );
  }

  /** Marks where moves start, until the next turn. */
  showStarts(): void {
    this.#showsStarts = true;
  }

  /** Goes to the next cell that can be picked, in reading order. */
  nextTarget(): void {
    const placeOf = ({ grid, row, column }: CellRef): number => (grid * 1000 + row) * 1000 + column;
    const targets = this.#targets().sort((a, b) => placeOf(a) - placeOf(b));
    const here = this.cursor ? placeOf(this.cursor) : -1;
    this.cursor = targets.find((cell) => placeOf(cell) > here) ?? targets[0] ?? this.cursor;
  }

  /** The cells of the move that a pick would ask for, legal or not. Undefined if it asks for none. */
  attempt(): CellRef[] | undefined {
    const { cursor } = this;
    const last = this.#open()[0]?.path.slice(this.#picked.length);
    const endsMove = last?.length === 1 && last[0]?.grid === cursor?.grid;
    return cursor && endsMove ? [...this.#picked, cursor] : undefined;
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
      // Several jumps can be made by their last cell, where only one way leads there.
      const ending = this.#open().filter(({ path }) => isSame(path.at(-1), cursor));
      if (this.isCarrying && ending.length === 1 && ending[0]) return ending[0];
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
    const targets = new Set(this.#targets().map(keyOf));
    const showsTargets =
      this.#picked.length > 0 || (this.#showsStarts && targets.size <= MOST_MARKED);
    const ghost = new Set(this.#ghost().map(keyOf));
    const refused = new Set(this.#refusedShape().map(keyOf));
    return (cell) => ({
      cursor: this.#gestures.length > 0 && isSame(cell, this.cursor),
      picked: this.#picked.some((each) => isSame(each, cell)),
      legal: showsTargets && targets.has(keyOf(cell)),
      ghost: ghost.has(keyOf(cell)),
      refused: refused.has(keyOf(cell)),
    });
  }

  #targets(): CellRef[] {
    return this.#open().flatMap(({ path, covers }) =>
      covers?.length === 1 ? covers : (path[this.#picked.length] ?? []),
    );
  }

  #ghost(): readonly CellRef[] {
    const gesture = this.#next(this.cursor)[0];
    if (!gesture) return [];
    if (gesture.covers) return gesture.covers;
    const lands = this.#picked.length > 0 || gesture.path.length === 1;
    // Where many cells stand for one move, as for a pass, nothing lands on any of them.
    const isAnywhere = this.#gestures.filter(({ move }) => move === gesture.move).length > 1;
    return lands && !isAnywhere && this.cursor ? [this.cursor] : [];
  }

  /** A piece that can be turned has one shape wherever it lies, so a legal move lends it. */
  #refusedShape(): CellRef[] {
    const { cursor } = this;
    const { path, covers, variant } = this.#open()[0] ?? {};
    const anchor = path?.[0];
    if (!cursor || !covers || variant === undefined || anchor?.grid !== cursor.grid) return [];
    if (this.#next(cursor).length > 0) return [];
    return covers.map(({ grid, row, column }) => ({
      grid,
      row: row - anchor.row + cursor.row,
      column: column - anchor.column + cursor.column,
    }));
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
