import type { PlayableGame, Seat } from "@games/core";
import { range } from "../squares.js";
import { LineBoard } from "./line-board.js";
import type { Shape } from "./shape.js";

/** The package's own way in to a game's pieces, which users do not get. */
export let boardOf: (game: LineGame) => LineBoard;

/**
 * The lab's rules for so many in a row. Either mark may start, and whoever moves first is player 1.
 */
export abstract class LineGame implements PlayableGame {
  #board: LineBoard;

  static {
    boardOf = (game) => game.#board;
  }

  protected constructor(shape: Shape) {
    this.#board = new LineBoard(shape);
  }

  isValidMove(move: string): boolean {
    return this.#accepts(this.#board.shape.codes.get(move));
  }

  whyInvalid(move: string): string | undefined {
    const board = this.#board;
    const { codes, drops, marks, rows, columns } = board.shape;
    const code = codes.get(move);
    if (this.#accepts(code)) return undefined;
    if (board.over) return "the game is over";
    if (code === undefined) {
      const place = `${drops ? "" : `a row 0-${rows - 1}, `}a column 0-${columns - 1}`;
      return `a move is ${place} and ${marks.join(" or ")}, with nothing between them`;
    }
    if (board.isOpen(code >> 1)) return `it is ${marks[board.markIndex(board.mover)]}'s turn`;
    return drops ? `column ${code >> 1} is full` : `cell ${move.slice(0, 2)} is taken`;
  }

  executeMove(move: string): void {
    const board = this.#board;
    const code = board.shape.codes.get(move);
    if (code === undefined || !this.#accepts(code)) return;
    if (board.history.length === 0) board.firstMark = code & 1;
    board.place(code >> 1);
  }

  undoMove(): void {
    this.#board.takeBack();
  }

  legalMoves(): string[] {
    const board = this.#board;
    if (board.over) return [];
    return board.shape.moves[board.markIndex(board.mover)].filter((_, slot) => board.isOpen(slot));
  }

  currentPlayer(): Seat {
    return this.#board.mover;
  }

  gameOver(): boolean {
    return this.#board.over;
  }

  determineWinner(): 0 | 1 | 2 {
    return this.#board.winner;
  }

  /** Who holds a cell, or 0. Rows count from 0 at the top. */
  ownerAt(row: number, column: number): 0 | 1 | 2 {
    const { cells, shape } = this.#board;
    const owner = column >= 0 && column < shape.columns ? cells[row * shape.columns + column] : 0;
    return owner === 1 || owner === 2 ? owner : 0;
  }

  displayBoard(): string {
    const board = this.#board;
    const { rows, columns, marks } = board.shape;
    const drawCell = (owner: 0 | Seat): string =>
      ` ${owner === 0 ? " " : marks[board.markIndex(owner)]} `;
    return range(rows)
      .map(
        (row) =>
          `${range(columns)
            .map((column) => drawCell(this.ownerAt(row, column)))
            .join("|")}\n`,
      )
      .join(`${"-".repeat(4 * columns - 1)}\n`);
  }

  clone(): this {
    const copy = new (this.constructor as new () => this)();
    copy.#board = new LineBoard(this.#board.shape, this.#board);
    return copy;
  }

  #accepts(code: number | undefined): boolean {
    const board = this.#board;
    if (code === undefined || board.winner !== 0 || !board.isOpen(code >> 1)) return false;
    return board.history.length === 0 || (code & 1) === board.markIndex(board.mover);
  }
}
