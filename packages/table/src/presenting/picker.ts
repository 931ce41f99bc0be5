import { itemAt, type CellRef, type Gesture, type ViewGrid } from "@games/core";
import { byReadingOrder, cellAt, cellsNearest, isSameCell, keyOf, landingCellOf } from "./cells.js";
import { cellAtSpot, cellBeside, picksOnlyEdges, type Spot } from "./pointing.js";

/** How the picker wants a cell shown. */
export interface Marks {
  /** The cursor is here. */
  readonly cursor: boolean;
  /** It has been picked for the move that is under way. */
  readonly picked: boolean;
  /**
   * The picked piece can go here. Before a pick, it means that a move starts here, if the board
   * marks such cells.
   */
  readonly legal: boolean;
  /** A preview: a pick would put a piece here, or take the one that is here. */
  readonly ghost: boolean;
  /**
   * The piece at the cursor, such as a ship, would cover this cell, but it cannot be placed there.
   */
  readonly refused: boolean;
  /** The board asks which of several moves is meant, and a pick here chooses this one. */
  readonly choice: Gesture | undefined;
}

/** The most legal cells to mark. If nearly every cell is legal, marking them does not help. */
const MOST_MARKED = 24;

const FIRST_CELL: CellRef = { grid: 0, row: 0, column: 0 };

/** A cell's distance from the centre of its grid: rows plus columns, counted in half cells. */
function distanceFromCentre(grids: readonly ViewGrid[], { grid, row, column }: CellRef): number {
  // A host's snapshot may name a grid that it does not have, and that must not stop the screen.
  const rows = grids[grid]?.cells.length ?? 0;
  const columns = grids[grid]?.columnLabels.length ?? 0;
  return Math.abs(2 * row + 1 - rows) + Math.abs(2 * column + 1 - columns);
}

/** The cell that is nearest to the centre of its grid. If several are equally near, the first. */
function nearestToCentre(grids: readonly ViewGrid[], cells: readonly CellRef[]): CellRef {
  let nearest = itemAt(cells, 0);
  for (const cell of cells) {
    if (distanceFromCentre(grids, cell) < distanceFromCentre(grids, nearest)) nearest = cell;
  }
  return nearest;
}

/**
 * The variant that the player chooses before picking, such as "across" for a ship. For a move of
 * several cells this is undefined, because its variant is asked for after the cells are picked.
 */
const variantChosenFirst = ({ path, variant }: Gesture): string | undefined =>
  path.length === 1 ? variant : undefined;

/** Turns pointing at cells into moves. It knows nothing of any game or screen. */
export class Picker {
  /** The cell that a pick would take. */
  cursor: CellRef | undefined;
  /**
   * Counts the calls of `offer`. With it, a screen can ignore a press that began in an earlier
   * turn.
   */
  turnCount = 0;
  #gestures: readonly Gesture[] = [];
  #grids: readonly ViewGrid[] = [];
  #picked: CellRef[] = [];
  /**
   * The move of a hint. While it is set, `#picked` holds its cells, not ones that the player
   * picked.
   */
  #suggested: Gesture | undefined;
  /**
   * The moves to choose among while the board asks which is meant, each with the cell that shows
   * it.
   */
  #choices: { readonly gesture: Gesture; readonly cell: CellRef }[] = [];
  /** The state of a drag or a click. It is "held again" if the pressed piece was already picked. */
  #grip: "taken up" | "held again" | "dropped" | undefined;
  #variantChanges = 0;
  #showsStarts = false;

  /**
   * Starts a turn with these moves. The cursor stays where it is, unless its grid has no moves now.
   */
  offer(gestures: readonly Gesture[], grids: readonly ViewGrid[]): void {
    this.#gestures = gestures;
    this.#grids = grids;
    this.turnCount++;
    this.cancel();
    this.#showsStarts = grids.some(({ marksMoves }) => marksMoves);
    const starts = gestures.flatMap(({ path }) => path.slice(0, 1));
    const { cursor } = this;
    const cursorCanStay =
      cursor !== undefined &&
      cellAt(grids, cursor) !== undefined &&
      starts.some(({ grid }) => grid === cursor.grid);
    if (starts.length > 0 && !cursorCanStay) this.cursor = nearestToCentre(grids, starts);
    this.pointAt(this.cursor);
    if (this.variant === undefined) this.#variantChanges = 0;
  }

  /** Which of several moves on one cell is meant, such as a ship "across" or "down". */
  get variant(): string | undefined {
    const variants = [...new Set(this.#gestures.flatMap((each) => variantChosenFirst(each) ?? []))];
    if (variants.length === 0) return undefined;
    return itemAt(variants, this.#variantChanges % variants.length);
  }

  /** The first cell of a move that is under way. */
  get origin(): CellRef | undefined {
    return this.#picked[0];
  }

  /** The cell where the picked piece is now. After a first jump, that is no longer `origin`. */
  get reached(): CellRef | undefined {
    return this.#suggested ? this.origin : this.#picked.at(-1);
  }

  /** Whether the board is asking which of several moves is meant, as for a promotion. */
  get isAsking(): boolean {
    return this.#choices.length > 0;
  }

  /** Whether a press on this cell would take hold of a piece to drag. */
  canGrab(cell: CellRef | undefined): boolean {
    if (this.isAsking) return false;
    if (isSameCell(this.reached, cell)) return true;
    const startsMove = this.#gestures.some(
      ({ path }) => path.length > 1 && isSameCell(path[0], cell),
    );
    return startsMove && !this.#candidatesThrough(cell).some((each) => this.#needsOnePick(each));
  }

  /**
   * Call this when a pointer is pressed on the cursor's cell. True if it has taken hold of a piece.
   */
  grab(): boolean {
    const { cursor } = this;
    if (!this.canGrab(cursor)) return false;
    if (this.#suggested) this.cancel();
    const wasPicked = isSameCell(this.reached, cursor);
    if (!wasPicked) this.pick();
    this.#grip = wasPicked ? "held again" : "taken up";
    return true;
  }

  /**
   * Call this when the pointer is released. True if the caller should now pick the cursor's cell.
   */
  drop(): boolean {
    const grip = this.#grip;
    const isCarried = grip !== undefined && this.#isCarrying;
    this.#grip = isCarried ? "dropped" : undefined;
    // A second click on a piece puts it down.
    return isCarried || grip === "held again";
  }

  /** Marks where moves start, until the next turn. */
  showStarts(): void {
    this.#showsStarts = true;
  }

  /** Goes to the next cell that can be picked, in reading order. */
  nextTarget(): void {
    const { cursor } = this;
    const targets = this.#targets().sort(byReadingOrder);
    const following = targets.find((cell) => !cursor || byReadingOrder(cell, cursor) > 0);
    this.cursor = following ?? targets[0] ?? cursor;
  }

  /**
   * The cells of the move that a pick would ask for, legal or not. Undefined if it asks for none.
   */
  attempt(): CellRef[] | undefined {
    const { cursor } = this;
    const [gesture] = this.#candidates();
    if (!cursor || !gesture || this.isAsking) return undefined;
    const endsMove = this.#needsOnePick(gesture) && gesture.path.at(-1)?.grid === cursor.grid;
    return endsMove ? [...this.#picked, cursor] : undefined;
  }

  /** Goes on to the next variant, and after the last one back to the first. */
  nextVariant(): void {
    this.#variantChanges++;
  }

  /** Forgets the cells that have been picked. */
  cancel(): void {
    this.#picked = [];
    this.#choices = [];
    this.#suggested = undefined;
    this.#grip = undefined;
  }

  /** Moves the cursor. Where the move lands on one cell, as a dropped disc does, it goes there. */
  pointAt(cell: CellRef | undefined): void {
    const [gesture] = this.#candidatesThrough(cell);
    const landing = gesture && landingCellOf(gesture);
    this.cursor = landing ?? cell;
  }

  /** The cell that a pointer at this spot of the grid means. Undefined if it is off the board. */
  cellAt(grid: ViewGrid, spot: Spot): CellRef | undefined {
    return cellAtSpot(grid, spot, picksOnlyEdges(grid, this.#gestures));
  }

  /** The cell that an arrow key leads to from this one. Undefined where the grid ends. */
  cellBeside(grid: ViewGrid, from: CellRef, down: number, right: number): CellRef | undefined {
    return cellBeside(grid, from, [down, right], picksOnlyEdges(grid, this.#gestures));
  }

  /** Moves the cursor by rows and columns. Past the side of one grid, it enters the next. */
  step(grids: readonly ViewGrid[], down: number, right: number): void {
    const from = this.cursor ?? FIRST_CELL;
    const own = grids[from.grid];
    const next = own && this.cellBeside(own, from, down, right);
    const neighbour = right === 0 ? undefined : grids[from.grid + right];
    if (next || !neighbour) {
      this.pointAt(next ?? from);
      return;
    }
    this.pointAt({
      grid: from.grid + right,
      row: Math.min(from.row, neighbour.cells.length - 1),
      column: right > 0 ? 0 : neighbour.columnLabels.length - 1,
    });
  }

  /** Sets the picker up so that one more pick makes the move. */
  suggest(move: string): void {
    const gesture = this.#gestures.find((each) => each.move === move);
    if (!gesture) return;
    const variant = variantChosenFirst(gesture);
    while (variant !== undefined && this.variant !== variant) this.nextVariant();
    this.cancel();
    this.#picked = gesture.path.slice(0, -1);
    this.#suggested = gesture;
    this.pointAt(gesture.path.at(-1));
  }

  /**
   * Picks the cursor's cell. Returns the move if it is now complete, "nothing" if the cell is part
   * of no move, and otherwise "partial", such as when more picks are needed.
   */
  pick(): Gesture | "partial" | "nothing" {
    const { cursor } = this;
    const wasDropped = this.#grip === "dropped";
    this.#grip = undefined;
    if (this.isAsking) return this.#answer();
    const gestures = this.#candidatesThrough(cursor);
    if (!cursor || gestures.length === 0) return this.#pickOffPath(wasDropped);
    const complete = gestures.filter((gesture) => this.#needsOnePick(gesture));
    if (this.#suggested && complete.includes(this.#suggested)) return this.#suggested;
    const variants = complete.filter(({ variant }) => variant !== undefined);
    if (variants.length > 1 && this.#picked.length > 0) return this.#ask(variants, cursor);
    if (complete.length > 0) return itemAt(complete, 0);
    this.#picked.push(cursor);
    return "partial";
  }

  /** Returns a function that tells how to show each cell. It is valid until the picker changes. */
  marks(): (cell: CellRef) => Marks {
    const targets = new Set(this.#targets().map(keyOf));
    const showsStarts =
      this.#showsStarts &&
      (targets.size <= MOST_MARKED || this.#grids.some(({ marksMoves }) => marksMoves));
    const showsTargets = !this.isAsking && (this.#picked.length > 0 || showsStarts);
    const ghost = new Set(this.#ghost().map(keyOf));
    const refused = new Set(this.#refusedShape().map(keyOf));
    return (cell) => ({
      cursor: this.#gestures.length > 0 && isSameCell(cell, this.cursor),
      picked: this.#picked.some((each) => isSameCell(each, cell)),
      legal: showsTargets && targets.has(keyOf(cell)),
      ghost: ghost.has(keyOf(cell)),
      refused: refused.has(keyOf(cell)),
      choice: this.#choices.find((each) => isSameCell(each.cell, cell))?.gesture,
    });
  }

  /** Whether a piece is picked, and the cursor has left it. */
  get #isCarrying(): boolean {
    return this.#picked.length > 0 && !isSameCell(this.#picked.at(-1), this.cursor);
  }

  /** Lays the choices out along the column, from the cell where the move ends. */
  #ask(gestures: readonly Gesture[], end: CellRef): "partial" {
    const cells = cellsNearest(this.#grids, end).slice(0, gestures.length);
    this.#choices = cells.map((cell, at) => ({ cell, gesture: itemAt(gestures, at) }));
    return "partial";
  }

  /** Takes the choice under the cursor. A pick on any other cell cancels the move. */
  #answer(): Gesture | "partial" {
    const chosen = this.#choices.find(({ cell }) => isSameCell(cell, this.cursor));
    this.cancel();
    return chosen?.gesture ?? "partial";
  }

  /** Picks a cell that is not the next one of any move. */
  #pickOffPath(wasDropped: boolean): Gesture | "partial" | "nothing" {
    const { cursor } = this;
    // For a move of several jumps, picking the last cell is enough if only one move ends there.
    const endingHere = this.#candidates().filter(({ path }) => isSameCell(path.at(-1), cursor));
    if (this.#isCarrying && endingHere.length === 1) return itemAt(endingHere, 0);
    if (this.#picked.length === 0) return "nothing";
    // Picking the same piece again puts it down. A click on any other cell may start another move.
    const isSamePiece = !this.#suggested && isSameCell(this.reached, cursor);
    this.cancel();
    if (isSamePiece) return "partial";
    return wasDropped ? "nothing" : this.pick();
  }

  #needsOnePick({ path }: Gesture): boolean {
    return path.length === this.#picked.length + 1;
  }

  /** The cells that can be picked next. */
  #targets(): CellRef[] {
    if (this.isAsking) return this.#choices.map(({ cell }) => cell);
    return this.#candidates().flatMap((gesture) => {
      const target = landingCellOf(gesture) ?? gesture.path[this.#picked.length];
      return target ? [target] : [];
    });
  }

  /** The cells on which to preview the move under the cursor. */
  #ghost(): readonly CellRef[] {
    const [gesture] = this.#candidatesThrough(this.cursor);
    if (!gesture || this.isAsking) return [];
    if (gesture.covers) return gesture.covers;
    const lands = this.#picked.length > 0 || gesture.path.length === 1;
    // If a pick on many different cells makes the same move, as for a pass, show no preview.
    const isAnywhere =
      gesture.path.length === 1 &&
      this.#gestures.filter(({ move }) => move === gesture.move).length > 1;
    return lands && !isAnywhere && this.cursor ? [this.cursor] : [];
  }

  /**
   * If a piece such as a ship cannot be placed at the cursor, the cells that it would cover there.
   * The shape is taken from a legal move, and shifted to the cursor.
   */
  #refusedShape(): CellRef[] {
    const { cursor } = this;
    const [gesture] = this.#candidates();
    if (!cursor || !gesture) return [];
    const { path, covers, variant } = gesture;
    const [anchor] = path;
    if (!covers || variant === undefined || anchor?.grid !== cursor.grid) return [];
    if (this.#candidatesThrough(cursor).length > 0) return [];
    return covers.map(({ grid, row, column }) => ({
      grid,
      row: row - anchor.row + cursor.row,
      column: column - anchor.column + cursor.column,
    }));
  }

  /** The moves that fit the chosen variant and the cells picked so far. */
  #candidates(): Gesture[] {
    const chosen = this.variant;
    return this.#gestures.filter(
      (gesture) =>
        (variantChosenFirst(gesture) ?? chosen) === chosen &&
        this.#picked.every((cell, at) => isSameCell(cell, gesture.path[at])),
    );
  }

  /** The candidate moves whose next cell is this one. */
  #candidatesThrough(cell: CellRef | undefined): Gesture[] {
    return this.#candidates().filter(({ path }) => isSameCell(path[this.#picked.length], cell));
  }
}
