import { LineGame } from "../lines/line-game.js";
import { makeShape } from "../lines/shape.js";

const SHAPE = makeShape({ rows: 6, columns: 7, length: 4, drops: true, marks: ["r", "y"] });

/** The lab's Connect Four. A move is a column 0–6 and a mark: `3r` drops red in the middle. */
export class ConnectFourGame extends LineGame {
  constructor() {
    super(SHAPE);
  }
}
