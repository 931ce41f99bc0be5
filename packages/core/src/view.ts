/**
 * What one player may see of a game, as plain data that any screen can draw. Its texts say
 * "Player 1" and "Player 2", and a screen may put a name or "You" in their place.
 */
import type { Seat } from "./game.js";
import type {
  Blow,
  BoardKind,
  CellMark,
  GridLayout,
  ListedShip,
  Piece,
  Standing,
  ViewCard,
} from "./look.js";

/** A colour for screens that have them. The cell's text must tell the same. */
export type Tone = "red" | "yellow" | "cyan" | "faint";

/** Who is looking: a player, "all" for a view without secrets, or undefined for what both know. */
export type Viewer = Seat | "all" | undefined;

/** One square of a grid. */
export interface ViewCell {
  /** A few ASCII characters. */
  readonly text: string;
  /** What moves call this cell, where the labels of its row and column do not tell. */
  readonly name?: string | undefined;
  /** Shown in place of the text where Unicode is welcome; one column a character. */
  readonly symbol?: string | undefined;
  /** The colour of its text. */
  readonly tone?: Tone | undefined;
  /** Part of the last move, or of the winning line. */
  readonly highlight?: "last" | "win" | undefined;
  /** A screen that can draw it does so in place of the text. */
  readonly piece?: Piece | undefined;
  /** What has happened to it. */
  readonly mark?: CellMark | undefined;
  /** How promising the cell is, from 0 to 1. */
  readonly heat?: number | undefined;
  /** True for a place that is no part of the board, so that a board can have any outline. */
  readonly isAbsent?: boolean | undefined;
}

/** A labelled board. */
export interface ViewGrid {
  /** Shown above it. */
  readonly title?: string | undefined;
  /** One for each column, from the left. A label may be empty. */
  readonly columnLabels: readonly string[];
  /** Top row first, like the cells. */
  readonly rowLabels: readonly string[];
  /** Row by row, from the top left. */
  readonly cells: readonly (readonly ViewCell[])[];
  /** Lines that belong under this grid. */
  readonly caption?: readonly string[] | undefined;
  /** What it is made of. Without this, it is a plain grid. */
  readonly board?: BoardKind | undefined;
  /** Squares by default. */
  readonly layout?: GridLayout | undefined;
  /** With hexagons: the colour of the top and bottom borders, and that of the left and right ones. */
  readonly borders?: readonly [Piece["colour"], Piece["colour"]] | undefined;
  /** Whose side is at the bottom. A screen turns the grid round for the other player. */
  readonly facing?: Seat | undefined;
  /** Whether a screen marks where a move can start, since that is hard to see, as in Othello. */
  readonly marksMoves?: boolean | undefined;
  /** Whose grid it is, where each player has one. */
  readonly owner?: Seat | undefined;
  /** A screen that can draw these does so in place of the caption. */
  readonly ships?: readonly ListedShip[] | undefined;
}

/** Everything on the table. */
export interface View {
  /** The boards, from left to right. */
  readonly grids: readonly ViewGrid[];
  /** One line on the state of play: "x to move". */
  readonly status: string;
  /** What the cells' texts mean, where that is not plain. It may have several lines. */
  readonly legend?: string | undefined;
  /** How each player's pieces look. */
  readonly sides?: readonly [ViewCell, ViewCell] | undefined;
  /** How players 1 and 2 stand. */
  readonly standings?: readonly [Standing, Standing] | undefined;
  /** What the options have made of the rules, a sentence each. */
  readonly rulesInForce?: readonly string[] | undefined;
  /** Where two turns share a number, as in `5.c4`: how many turns came before the first move. */
  readonly firstPly?: number | undefined;
  /** A typed move that deserves a key or a button. */
  readonly shortcut?: { readonly label: string; readonly typed: string } | undefined;
  /** In rows. A screen that can draw them does so in place of the grids and the legend. */
  readonly cards?: readonly (readonly ViewCard[])[] | undefined;
  /** A sentence on how the game would end if it ended now. */
  readonly forecast?: string | undefined;
  /** The fight that ended the game. A screen shows it in place of the board. */
  readonly fight?: readonly Blow[] | undefined;
}

/** A cell of a view. */
export interface CellRef {
  /** The index of its grid in the view. */
  readonly grid: number;
  /** From 0 at the top. */
  readonly row: number;
  /** From 0 at the left. */
  readonly column: number;
}

/** How to make a move by pointing at cells of the mover's view. */
export interface Gesture {
  /** The move that it makes, in the game's own spelling. */
  readonly move: string;
  /** The cells to pick, in order. */
  readonly path: readonly CellRef[];
  /** The cells to preview, where they are not just the last one picked. */
  readonly covers?: readonly CellRef[] | undefined;
  /**
   * Tells apart moves with the same path. Where the path is one cell, the player chooses first, as
   * with a ship "across" or "down". After a longer path the board asks, as with a promotion.
   */
  readonly variant?: string | undefined;
  /** How the variant looks when the board asks. Without this, it is shown as its name. */
  readonly becomes?: ViewCell | undefined;
}
