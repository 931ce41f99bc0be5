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

/** A colour, for screens that have colours. The cell must also be clear from its text alone. */
export type Tone = "red" | "yellow" | "cyan" | "faint";

/** Who is looking: a player, "all" for a view without secrets, or undefined for what both know. */
export type Viewer = Seat | "all" | undefined;

/** One square of a grid. */
export interface ViewCell {
  /** A few ASCII characters. */
  readonly text: string;
  /** The cell's name in moves. It is needed only if the row and column labels do not give it. */
  readonly name?: string | undefined;
  /** Shown in place of `text` if the screen has Unicode. Each character must be one column wide. */
  readonly symbol?: string | undefined;
  /** The colour of its text. */
  readonly tone?: Tone | undefined;
  /** Part of the last move, or of the winning line. */
  readonly highlight?: "last" | "win" | undefined;
  /** The piece on this cell. A screen that can draw pieces shows it in place of the text. */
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
  /** One for each row, from the top, in the same order as `cells`. */
  readonly rowLabels: readonly string[];
  /** Row by row, from the top left. */
  readonly cells: readonly (readonly ViewCell[])[];
  /** Lines that belong under this grid. */
  readonly caption?: readonly string[] | undefined;
  /** The look of the board. Without this, it is a plain grid. */
  readonly board?: BoardKind | undefined;
  /** How the cells are arranged. They are squares by default. */
  readonly layout?: GridLayout | undefined;
  /**
   * With hexagons: the colour of the top and bottom borders, and that of the left and right ones.
   */
  readonly borders?: readonly [Piece["colour"], Piece["colour"]] | undefined;
  /** Whose side is at the bottom. A screen turns the grid round for the other player. */
  readonly facing?: Seat | undefined;
  /** Whether a screen marks where a move can start, since that is hard to see, as in Othello. */
  readonly marksMoves?: boolean | undefined;
  /** Whose grid it is, where each player has one. */
  readonly owner?: Seat | undefined;
  /** A list of ships. A screen that can draw it shows it in place of the caption. */
  readonly ships?: readonly ListedShip[] | undefined;
}

/** Everything that a screen draws of a game. */
export interface View {
  /** The boards, from left to right. */
  readonly grids: readonly ViewGrid[];
  /** One line on the state of play: "x to move". */
  readonly status: string;
  /** What the cells' texts mean, where that is not plain. It may have several lines. */
  readonly legend?: string | undefined;
  /** How each player's pieces look. */
  readonly sides?: readonly [ViewCell, ViewCell] | undefined;
  /** What to show beside the names of players 1 and 2. */
  readonly standings?: readonly [Standing, Standing] | undefined;
  /** The rules that the chosen options have set, one sentence each. */
  readonly rulesInForce?: readonly string[] | undefined;
  /**
   * How many turns were played before this game's first move, such as in a game that starts from a
   * set position. Give it if two turns share one move number, as in chess (`5.c4`).
   */
  readonly firstPly?: number | undefined;
  /** A move that a screen offers as a key or a button: its label, and the text that it types. */
  readonly shortcut?: { readonly label: string; readonly typed: string } | undefined;
  /**
   * The cards, row by row. A screen that can draw them shows them in place of the grids and legend.
   */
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
   * Tells apart moves that have the same path. If the path is one cell, the player chooses the
   * variant before the cell, as with a ship "across" or "down". If the path is longer, the screen
   * asks afterwards, as with a promotion in chess.
   */
  readonly variant?: string | undefined;
  /** How to draw the variant when the screen asks for one. Without this, its name is shown. */
  readonly becomes?: ViewCell | undefined;
}
