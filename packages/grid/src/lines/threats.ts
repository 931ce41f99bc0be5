/** Judging a board of any size by its lines that only one player has entered. */
import { itemAt, otherSeat, range, type Seat } from "@games/core";
import { firstCountOf, secondCountOf, type LineBoard } from "./line-board.js";

/**
 * A line's score, by how many pieces it still lacks. Each added piece makes it four times as high.
 */
const SCORE_BY_LACK = range(27).map((lack) => 200 / 4 ** lack);
/** The mover's lines count this many times as much, because the mover adds to them first. */
const MOVERS_EDGE = 1.5;

// Searches spend their time in these loops, so the indexes are not checked.

/** The position's score for the side to move. */
export function evaluate({ tallies, shape, mover }: LineBoard): number {
  let ofFirst = 0;
  let ofSecond = 0;
  for (const tally of tallies) {
    if (tally === 0) continue;
    const first = firstCountOf(tally);
    const second = secondCountOf(tally);
    if (second === 0) ofFirst += SCORE_BY_LACK[shape.inARow - first] ?? 0;
    else if (first === 0) ofSecond += SCORE_BY_LACK[shape.inARow - second] ?? 0;
  }
  return mover === 1 ? MOVERS_EDGE * ofFirst - ofSecond : MOVERS_EDGE * ofSecond - ofFirst;
}

/** How much a move adds to its player's lines, and takes from the other's. */
export function promiseOf(board: LineBoard, slot: number): number {
  const { tallies, shape } = board;
  let promise = 0;
  for (const line of shape.linesThrough[board.landing(slot)] ?? []) {
    const first = firstCountOf(tallies[line] ?? 0);
    const second = secondCountOf(tallies[line] ?? 0);
    if (first === 0 || second === 0) promise += SCORE_BY_LACK[shape.inARow - first - second] ?? 0;
  }
  return promise;
}

/** The slots that would win at once for a player. */
export function winningSlots(board: LineBoard, seat: Seat): number[] {
  const { tallies, cells, shape } = board;
  const oneShort = board.tallyOf(seat, shape.inARow - 1);
  const slots: number[] = [];
  let line = tallies.indexOf(oneShort);
  while (line !== -1) {
    const gap = itemAt(shape.lines, line).find((cell) => cells[cell] === 0) as number;
    const slot = board.slotOf(gap);
    if (board.landing(slot) === gap && !slots.includes(slot)) slots.push(slot);
    line = tallies.indexOf(oneShort, line + 1);
  }
  return slots;
}

/**
 * The moves that win at once, or else those that block the other player's win. If there are any, no
 * other move is better.
 */
export function forcedSlots(board: LineBoard): number[] {
  const wins = winningSlots(board, board.mover);
  return wins.length > 0 ? wins : winningSlots(board, otherSeat(board.mover));
}
