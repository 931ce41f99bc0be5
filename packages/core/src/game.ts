import type { Outcome } from "./outcome.js";

/** One of the two players. Seat 1 is the player who moves first. */
export type Seat = 1 | 2;

/** The board-game lab's interface: these five methods and no more. */
export interface Game {
  /** Whether the move can be played now. */
  isValidMove(move: string): boolean;
  /** Plays a move. An invalid move changes nothing and does not throw. */
  executeMove(move: string): void;
  /** Whether the game has ended. */
  gameOver(): boolean;
  /** The board as text, with a newline at its end. */
  displayBoard(): string;
  /** The winner, 1 or 2. It is 0 in a draw, and while nobody has won yet. */
  determineWinner(): 0 | 1 | 2;
}

/** What opponents, undo and saved games need on top of {@link Game}. */
export interface PlayableGame extends Game {
  /** Whose turn it is. A player may move twice in a row. */
  currentPlayer(): Seat;
  /**
   * The legal moves, and none once the game is over. A move that has several spellings is listed
   * once, in its standard spelling. Other comments call this "the game's own spelling".
   */
  legalMoves(): string[];
  /** Takes back the last move; does nothing at the start. */
  undoMove(): void;
  /** An independent copy, history included. */
  clone(): this;
  /** The reason to refuse a move, such as "column 4 is full", or undefined for a valid one. */
  whyInvalid(move: string): string | undefined;
}

/** The other player. */
export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

/** The lab's closing line: "Player 1 wins!" or "Nobody wins." */
export function describeResult({ winner }: Pick<Outcome, "winner">): string {
  return winner === 0 ? "Nobody wins." : `Player ${winner} wins!`;
}
