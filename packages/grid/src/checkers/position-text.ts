/** A position as PDN's FEN tag has it: who moves, then each side's squares. `W:W21,K30:B1-4` */
import { SetUpError } from "@games/core";
import { quote } from "@games/core/text";
import { bitsOf } from "../bits.js";
import { has, SQUARES } from "./moves.js";
import { CheckersPosition, CROWNING_ROWS, type Side } from "./position.js";

export const USUAL_START = "B:W21-32:B1-12";

const POSITION = /^([BW]):([BW])([\dK,-]*):([BW])([\dK,-]*)\.?$/;
/** One square or a run of them, with a K for kings. */
const ITEM = /^(K?)(\d+)(?:-(\d+))?$/;

const sideOf = (letter: string | undefined): Side => (letter === "B" ? "black" : "white");

export function describePosition({ men, side }: CheckersPosition): string {
  const listOf = (owner: Side): string =>
    bitsOf(men[owner])
      .map((square) => `${has(men.kings, square) ? "K" : ""}${square + 1}`)
      .join(",");
  return `${side === "black" ? "B" : "W"}:W${listOf("white")}:B${listOf("black")}`;
}

export function parsePosition(text: string, drawFreePlies = 0): CheckersPosition {
  const wrong = (why: string): SetUpError =>
    new SetUpError("bad-position", `the position ${quote(text)} ${why}`);
  const men = { black: 0, white: 0, kings: 0 };

  function putPieces(side: Side, item: string): void {
    const [, king, from, to = from] = ITEM.exec(item) ?? [];
    const first = Number(from);
    const last = Number(to);
    if (!(first >= 1 && first <= last && last <= SQUARES)) {
      throw wrong(`has ${item}, and squares run from 1 to 32`);
    }
    for (let square = first; square <= last; square++) {
      const bit = 1 << (square - 1);
      if ((men.black | men.white) & bit) throw wrong(`has two pieces on ${square}`);
      men[side] |= bit;
      if (king || CROWNING_ROWS[side] & bit) men.kings |= bit;
    }
  }

  const [, turn, oneSide, oneList = "", otherSide, otherList = ""] =
    POSITION.exec(text.toUpperCase().replace(/\s/g, "")) ?? [];
  if (turn === undefined || oneSide === otherSide) throw wrong(`is not in the form ${USUAL_START}`);
  for (const item of oneList.split(",").filter(Boolean)) putPieces(sideOf(oneSide), item);
  for (const item of otherList.split(",").filter(Boolean)) putPieces(sideOf(otherSide), item);
  return new CheckersPosition(men, sideOf(turn), 1, 0, undefined, undefined, drawFreePlies);
}
