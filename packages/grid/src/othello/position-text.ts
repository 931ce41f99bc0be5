/** A position as Othello programs write it: 64 cells, and then who moves. */
import { range } from "@games/core";
import { nameCharacter } from "@games/core/text";
import { CELLS, CELLS_A_WORD } from "./discs.js";
import { OthelloPosition } from "./position.js";

export function describePosition(position: OthelloPosition): string {
  const markOf = (owner: number): string => (owner === position.blackSeat ? "X" : "O");
  const cells = range(CELLS).map((cell) => {
    const owner = position.ownerOf(cell);
    return owner === 0 ? "-" : markOf(owner);
  });
  return `${cells.join("")} ${markOf(position.mover)}`;
}

/**
 * Reads a position, or returns what is wrong with the text. Spaces are ignored. `*` may be written
 * for `X`, and `.` for `-`.
 */
export function parsePosition(text: string): OthelloPosition | string {
  const marks = text
    .replace(/;.*|\s/gs, "")
    .toUpperCase()
    .replaceAll("*", "X")
    .replaceAll(".", "-");
  const stray = /[^XO-]/u.exec(marks);
  if (stray) {
    return `the position has ${nameCharacter(stray[0])} at place ${stray.index + 1}, where X, O or - belongs`;
  }
  const mover = marks.charAt(CELLS);
  if (marks.length !== CELLS + 1 || mover === "-") {
    return `a position is 64 cells and then X or O to move; this has ${marks.length} marks and ends in ${marks.at(-1) ?? "nothing"}`;
  }

  function wordOf(mark: string, firstCell: number): number {
    let word = 0;
    for (const bit of range(CELLS_A_WORD)) {
      if (marks[firstCell + bit] === mark) word |= 1 << bit;
    }
    return word;
  }
  const other = mover === "X" ? "O" : "X";
  const discs = {
    myTop: wordOf(mover, 0),
    myBottom: wordOf(mover, CELLS_A_WORD),
    theirTop: wordOf(other, 0),
    theirBottom: wordOf(other, CELLS_A_WORD),
  };
  return new OthelloPosition(discs, 1, undefined, mover === "X" ? 1 : 2);
}
