import { SECOND_UNIT } from "../lines/line-board.js";
import { boardOf } from "../lines/line-game.js";
import type { ConnectFourGame } from "./game.js";

/** The worth of a line that only one side has entered, by its number of discs. */
const WORTH = [0, 1, 4, 12];
/** As the columns fill up, the first player gets the odd rows and the second the even ones. */
const THREAT_ON_OWN_ROW = 30;

/** How good the position looks for the side to move. */
export function evaluate(game: ConnectFourGame): number {
  const { tallies, cells, shape, mover } = boardOf(game);
  let forFirst = 0;
  for (let line = 0; line < tallies.length; line++) {
    const tally = tallies[line] ?? 0;
    const first = tally % SECOND_UNIT;
    const second = (tally - first) / SECOND_UNIT;
    if ((first === 0) === (second === 0)) continue;
    let worth = WORTH[first + second] ?? 0;
    if (first + second === 3) {
      const gap = shape.lines[line]?.find((cell) => cells[cell] === 0) ?? 0;
      const onOddRow = Math.floor(gap / shape.columns) % 2 === 1;
      if (onOddRow === first > 0) worth += THREAT_ON_OWN_ROW;
    }
    forFirst += first > 0 ? worth : -worth;
  }
  return mover === 1 ? forFirst : -forFirst;
}
