/**
 * What the things in a view are, for screens that draw more than text. All of it is optional, and
 * each screen decides how it looks.
 */
import type { Seat } from "./game.js";

/** Something that stands on a cell. */
export interface Piece {
  /** Its shape. */
  readonly kind:
    | "disc"
    | "crowned-disc"
    | "cross"
    | "ring"
    | "ship"
    | "line"
    | "square"
    | "king"
    | "queen"
    | "rook"
    | "bishop"
    | "knight"
    | "pawn";
  /** Its colour. Use the one that the game's texts use for this player. */
  readonly colour: "white" | "black" | "red" | "yellow" | "blue" | "grey";
}

/**
 * The look of a board. A `frame` is upright as in Connect Four, so its pieces fall to the bottom.
 * With `heaps`, the pieces stand in piles as in Nim.
 */
export type BoardKind = "frame" | "felt" | "chequered" | "sea" | "paper" | "heaps";

/**
 * How a grid's cells lie.
 * - `squares` is the usual way.
 * - With `hexagons`, each row lies half a cell to the right of the row above it. So a cell touches
 *   the one above it and the one after that, as in Hex.
 * - With `edges`, the lines between squares are cells too. Counting from 0, a cell whose row and
 *   column are both even is a dot, one where both are odd is a square, and the others are edges.
 *   A board of 2 by 2 squares is then a grid of 5 by 5 cells.
 */
export type GridLayout = "squares" | "hexagons" | "edges";

/** What has happened to a cell. An `excluded` one is known to be empty without a shot. */
export type CellMark = "flipped" | "check" | "miss" | "hit" | "sunk" | "excluded" | "aimed";

/** One ship in the list that is shown under a Battleship board. */
export interface ListedShip {
  /** What its player calls it. */
  readonly name: string;
  /** Its length, in cells. */
  readonly length: number;
  /** `placing` is the one that goes on the board next, and `waiting` those after it. */
  readonly state: "waiting" | "placing" | "afloat" | "sunk";
}

/** A card on the table, which one move takes. */
export interface ViewCard {
  /** The move that takes it. */
  readonly move: string;
  /** Its heading. */
  readonly name: string;
  /** Two short lines at most: "120 damage". */
  readonly facts: readonly string[];
  /** The players who have taken it. */
  readonly holders: readonly Seat[];
}

/** What to show beside a player's name, such as the pieces that they have taken. */
export interface Standing {
  /** The pieces that they have taken. */
  readonly captured?: readonly Piece[] | undefined;
  /** A few words: "12 discs". */
  readonly note?: string | undefined;
  /** For a health bar. */
  readonly health?: { readonly now: number; readonly most: number } | undefined;
}

/** One step of a fight that is told after the last move. */
export interface Blow {
  /** What happened, as a sentence. */
  readonly text: string;
  /** The health of player 1 and of player 2 after this step. */
  readonly health: readonly [number, number];
}
