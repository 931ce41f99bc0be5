import { LineGame } from "../lines/line-game.js";
import { resized, type BoardSize, type LineRules } from "../lines/rules.js";

export const USUAL_RULES: LineRules = {
  rows: 6,
  columns: 7,
  inARow: 4,
  drops: true,
  marks: ["r", "y"],
};

/** The lab's Connect Four. A move is a column from 0 and a mark: `3r` drops red in the middle. */
export class ConnectFourGame extends LineGame {
  /** 7 columns and 6 rows with four in a row, unless a size is given. */
  constructor(size: BoardSize = {}) {
    super(resized(USUAL_RULES, size));
  }
}
