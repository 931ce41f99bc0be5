import { otherSeat, type Seat } from "@games/core";
import { nameCharacter } from "@games/core/text";
import { letter, range } from "../squares.js";
import { holds, lead, listCells, openings, pass, place, sizeOf, type Discs } from "./discs.js";

export const PASS = "pass";
export const CELL_NAMES = range(64).map((cell) => `${letter(cell % 8)}${(cell >> 3) + 1}`);
const CELL_NUMBERS = new Map(CELL_NAMES.map((name, cell) => [name, cell]));

export class OthelloPosition {
  #moves: string[] | undefined;

  constructor(
    /** Black holds e4 and d5 at the start. */
    readonly discs: Discs = {
      myTop: 1 << 28,
      myBottom: 1 << 3,
      theirTop: 1 << 27,
      theirBottom: 1 << 4,
    },
    readonly mover: Seat = 1,
    readonly lastCell?: number,
    readonly blackSeat: Seat = 1,
  ) {}

  get moves(): string[] {
    if (this.#moves) return this.#moves;
    const placements = listCells(openings(this.discs)).map((cell) => CELL_NAMES[cell] ?? "");
    return (this.#moves =
      placements.length === 0 && sizeOf(openings(pass(this.discs))) > 0 ? [PASS] : placements);
  }

  /** Black's discs less White's. */
  get blackLead(): number {
    return this.mover === this.blackSeat ? lead(this.discs) : -lead(this.discs);
  }

  get winner(): 0 | 1 | 2 {
    if (this.blackLead === 0) return 0;
    return this.blackLead > 0 ? this.blackSeat : otherSeat(this.blackSeat);
  }

  after(move: string): OthelloPosition | undefined {
    if (!this.moves.includes(move)) return undefined;
    const cell = CELL_NUMBERS.get(move);
    return new OthelloPosition(
      cell === undefined ? pass(this.discs) : place(this.discs, cell),
      otherSeat(this.mover),
      cell,
      this.blackSeat,
    );
  }

  refusal(move: string): string {
    const cell = CELL_NUMBERS.get(move);
    if (this.moves[0] === PASS) return "there is no move but pass";
    if (move === PASS) return "you may pass only when there is no other move";
    if (cell === undefined) return "a move is a column a-h and a row 1-8, such as d3";
    return this.ownerOf(cell) === 0 ? `a disc on ${move} would flip nothing` : `${move} is taken`;
  }

  ownerOf(cell: number): 0 | Seat {
    const { myTop, myBottom, theirTop, theirBottom } = this.discs;
    if (holds(myTop, myBottom, cell)) return this.mover;
    return holds(theirTop, theirBottom, cell) ? otherSeat(this.mover) : 0;
  }
}

/** Reads 64 cells and the mover. Blanks count for nothing, and `*` and `.` do for `X` and `-`. */
export function parsePosition(
  text: string,
  Fault: new (message: string) => Error,
): OthelloPosition {
  const marks = text
    .replace(/;.*|\s/gs, "")
    .toUpperCase()
    .replaceAll("*", "X")
    .replaceAll(".", "-");
  const stray = /[^XO-]/u.exec(marks);
  if (stray)
    throw new Fault(
      `the position has ${nameCharacter(stray[0])} at place ${stray.index + 1}, where X, O or - belongs`,
    );
  const mover = marks.charAt(64);
  if (marks.length !== 65 || mover === "-") {
    throw new Fault(
      `a position is 64 cells and then X or O to move; this has ${marks.length} marks and ends in ${marks.at(-1) ?? "nothing"}`,
    );
  }
  const wordOf = (mark: string, first: number): number =>
    range(32).reduce((word, at) => (marks[first + at] === mark ? word | (1 << at) : word), 0);
  const other = mover === "X" ? "O" : "X";
  const discs = {
    myTop: wordOf(mover, 0),
    myBottom: wordOf(mover, 32),
    theirTop: wordOf(other, 0),
    theirBottom: wordOf(other, 32),
  };
  return new OthelloPosition(discs, 1, undefined, mover === "X" ? 1 : 2);
}
