import type { GameOptions } from "@games/core";
import { quote } from "@games/core/text";
import { drawFreePliesOf } from "../draw-free.js";
import { textOption } from "../squares.js";
import { startAt, StateGame } from "../state-game.js";
import { CheckersPosition } from "./position.js";
import { viewOf } from "./view.js";

/** Where a game starts. */
export interface CheckersOptions {
  /** As in a PDN file's FEN tag: who moves, then each side's squares. `W:W21,K30:B1-4` */
  readonly position?: string | undefined;
}

const USUAL_START = "B:W21-32:B1-12";

function parsePosition(text: string, drawFreePlies = 0): CheckersPosition {
  const [, turn, ...sides] =
    /^([BW]):([BW])([\dK,-]*):([BW])([\dK,-]*)\.?$/.exec(text.toUpperCase().replace(/\s/g, "")) ??
    [];
  const refuse = (why: string): never => {
    throw new RangeError(`the position ${quote(text)} ${why}`);
  };
  if (turn === undefined || sides[0] === sides[2]) refuse("is not in the form B:W21-32:B1-12");
  const men = { black: 0, white: 0, kings: 0 };
  for (const at of [0, 2]) {
    const side = sides[at] === "B" ? "black" : "white";
    for (const item of sides[at + 1]?.split(",").filter(Boolean) ?? []) {
      const [, king, first, last = first] = /^(K?)(\d+)(?:-(\d+))?$/.exec(item) ?? [];
      if (!(Number(first) >= 1 && Number(last) <= 32 && Number(first) <= Number(last)))
        refuse(`has ${item}, and squares run from 1 to 32`);
      for (let square = Number(first); square <= Number(last); square++) {
        const bit = 1 << (square - 1);
        if ((men.black | men.white) & bit) refuse(`has two pieces on ${square}`);
        men[side] |= bit;
        if (king || (side === "black" ? square > 28 : square < 5)) men.kings |= bit;
      }
    }
  }
  const first = turn === "B" ? "black" : "white";
  return new CheckersPosition(men, first, 1, 0, undefined, undefined, drawFreePlies);
}

/**
 * English draughts. A move is `11-15`, or a whole jump: `22x15x8`. Captures are forced. The third
 * repetition is a draw, and so are 40 moves each without a capture or a man's move.
 */
export class CheckersGame extends StateGame<CheckersPosition> {
  constructor({ position = USUAL_START }: CheckersOptions = {}) {
    super(parsePosition(position), viewOf);
  }
}

/** The game that a record's options stand for. */
export function savedCheckersGame(options: GameOptions): CheckersGame {
  const position = textOption(options, "position") ?? USUAL_START;
  return startAt(new CheckersGame(), parsePosition(position, drawFreePliesOf(options)));
}
