import { LineGame } from "../lines/line-game.js";
import { resized, type BoardSize, type LineRules } from "../lines/rules.js";

export const USUAL_RULES: LineRules = {
  rows: 3,
  columns: 3,
  inARow: 3,
  drops: false,
  marks: ["x", "o"],
};

/**
 * The lab's tic-tac-toe. A move is a row and a column, both from 0, and a mark: `01x` is top
 * middle. Where a side is longer than 10, each number has two digits: `0712x`.
 */
export class TicTacToeGame extends LineGame {
  /** 3 × 3 with three in a row, unless a size is given. Gomoku is 15 × 15 with five. */
  constructor(size: BoardSize = {}) {
    super(resized(USUAL_RULES, size));
  }
}
