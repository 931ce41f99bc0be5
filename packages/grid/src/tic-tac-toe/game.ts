import { LineGame } from "../lines/line-game.js";
import { makeShape } from "../lines/shape.js";

const SHAPE = makeShape({ rows: 3, columns: 3, length: 3, drops: false, marks: ["x", "o"] });

/** The lab's tic-tac-toe. A move is a row 0–2, a column 0–2 and a mark: `01x` is top middle. */
export class TicTacToeGame extends LineGame {
  constructor() {
    super(SHAPE);
  }
}
