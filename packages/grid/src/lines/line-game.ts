import { range, type PlayableGame, type Seat } from "@games/core";
import { newOfSameClass } from "../instances.js";
import { LineBoard } from "./line-board.js";
import type { LineRules } from "./rules.js";
import { digitsOf, shapeOf, type SlotMove } from "./shape.js";

/** Gives this package access to a game's private board. It is not exported to users. */
export let boardOf: (game: LineGame) => LineBoard;

function describeMoves(rules: LineRules): string {
  const { rows, columns, drops, marks } = rules;
  const spanOf = (count: number): string =>
    `${"0".repeat(drops ? 1 : digitsOf(rules))}-${count - 1}`;
  const column = `a column ${spanOf(columns)}`;
  const place = drops ? column : `a row ${spanOf(rows)}, ${column}`;
  return `a move is ${place} and ${marks.join(" or ")}, with nothing between them`;
}

/**
 * The lab's rules for so many in a row, which Connect Four and tic-tac-toe share. Either mark may
 * start, and whoever moves first is player 1. A longer line wins too.
 */
export abstract class LineGame implements PlayableGame {
  #board: LineBoard;

  static {
    boardOf = (game) => game.#board;
  }

  /** Throws a `SetUpError` for a size that makes no game. */
  protected constructor(rules: LineRules) {
    this.#board = new LineBoard(shapeOf(rules));
  }

  /** Whether the move can be played now. */
  isValidMove(move: string): boolean {
    return this.#accepts(this.#board.shape.meanings.get(move));
  }

  /** The reason to refuse a move, or undefined for a valid one. */
  whyInvalid(move: string): string | undefined {
    const board = this.#board;
    const { meanings, drops, marks } = board.shape;
    const meant = meanings.get(move);
    if (this.#accepts(meant)) return undefined;
    if (board.over) return "the game is over";
    if (!meant) return describeMoves(board.shape);
    if (board.isOpen(meant.slot)) return `it is ${marks[board.markIndex(board.mover)]}'s turn`;
    return drops ? `column ${meant.slot} is full` : `cell ${move.slice(0, -1)} is taken`;
  }

  /** Plays a move. An invalid one changes nothing. */
  executeMove(move: string): void {
    const board = this.#board;
    const meant = board.shape.meanings.get(move);
    if (!meant || !this.#accepts(meant)) return;
    if (board.history.length === 0) board.firstMark = meant.mark;
    board.place(meant.slot);
  }

  /** Takes back the last move; does nothing at the start. */
  undoMove(): void {
    this.#board.takeBack();
  }

  /** The moves that can be played now. At the start, only those of the first mark are listed. */
  legalMoves(): string[] {
    const board = this.#board;
    if (board.over) return [];
    return board.shape.moves[board.markIndex(board.mover)].filter((_, slot) => board.isOpen(slot));
  }

  /** Whose turn it is. */
  currentPlayer(): Seat {
    return this.#board.mover;
  }

  /** Whether somebody has a line, or the board is full. */
  gameOver(): boolean {
    return this.#board.over;
  }

  /** 0 until somebody has won, and in a draw. */
  determineWinner(): 0 | 1 | 2 {
    return this.#board.winner;
  }

  /** Who holds a cell, or 0. Rows count from 0 at the top. */
  ownerAt(row: number, column: number): 0 | 1 | 2 {
    const { cells, shape } = this.#board;
    const owner = column >= 0 && column < shape.columns ? cells[row * shape.columns + column] : 0;
    return owner === 1 || owner === 2 ? owner : 0;
  }

  /** The board as the lab draws it. */
  displayBoard(): string {
    const board = this.#board;
    const { rows, columns, marks } = board.shape;
    const drawCell = (owner: 0 | Seat): string =>
      ` ${owner === 0 ? " " : marks[board.markIndex(owner)]} `;
    const drawRow = (row: number): string =>
      range(columns)
        .map((column) => drawCell(this.ownerAt(row, column)))
        .join("|");
    const drawn = range(rows).map(drawRow);
    const rule = "-".repeat(drawRow(0).length);
    return `${drawn.join(`\n${rule}\n`)}\n`;
  }

  /** An independent copy, history included. */
  clone(): this {
    const copy = newOfSameClass(this);
    copy.#board = new LineBoard(this.#board.shape, this.#board);
    return copy;
  }

  #accepts(meant: SlotMove | undefined): boolean {
    const board = this.#board;
    if (!meant || board.winner !== 0 || !board.isOpen(meant.slot)) return false;
    return board.history.length === 0 || meant.mark === board.markIndex(board.mover);
  }
}
