/** What one player may see of a game, as plain data that any screen can draw. */
import type { Seat } from "./game.js";

/** A colour for screens that have them. The cell's text must tell the same. */
export type Tone = "red" | "yellow" | "cyan" | "faint";

/** Who is looking: a player, "all" for a view without secrets, or undefined for what both know. */
export type Viewer = Seat | "all" | undefined;

/** One square of a grid. */
export interface ViewCell {
  /** A few ASCII characters. */
  readonly text: string;
  /** Shown in place of the text where Unicode is welcome; one column a character. */
  readonly symbol?: string | undefined;
  readonly tone?: Tone | undefined;
  /** Part of the last move, or of the winning line. */
  readonly highlight?: "last" | "win" | undefined;
}

/** A labelled board. */
export interface ViewGrid {
  readonly title?: string | undefined;
  readonly columnLabels: readonly string[];
  /** Top row first, like the cells. */
  readonly rowLabels: readonly string[];
  readonly cells: readonly (readonly ViewCell[])[];
  /** Lines that belong under this grid. */
  readonly caption?: readonly string[] | undefined;
}

/** Everything on the table. */
export interface View {
  readonly grids: readonly ViewGrid[];
  /** One line on the state of play: "x to move". */
  readonly status: string;
  /** What the cells' texts mean, where that is not plain. It may have several lines. */
  readonly legend?: string | undefined;
  /** How each player's pieces look. */
  readonly sides?: readonly [ViewCell, ViewCell] | undefined;
}

/** A cell of a view. */
export interface CellRef {
  readonly grid: number;
  readonly row: number;
  readonly column: number;
}

/** How to make a move by pointing at cells of the mover's view. */
export interface Gesture {
  readonly move: string;
  /** The cells to pick, in order. */
  readonly path: readonly CellRef[];
  /** The cells to preview, where they are not just the last one picked. */
  readonly covers?: readonly CellRef[] | undefined;
  /** Tells apart moves with the same path: "across", "down". The player cycles through them. */
  readonly variant?: string | undefined;
}
