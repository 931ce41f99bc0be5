// Dots and Boxes, on a grid of edges. Play it with: games web ./examples/dots-and-boxes.js
import { defineGame, otherSeat, StateGame } from "@games/core";

/** @import { Seat, View, ViewCell } from "@games/core" */

// Dots, edges and boxes are all cells. The dots are in the even rows and columns, and have labels.
const COLUMNS = ["a", "", "b", "", "c", "", "d"];
const ROWS = ["1", "", "2", "", "3", "", "4"];

/** @type {(row: number, column: number) => string} */
const dotAt = (row, column) => `${COLUMNS[column] ?? ""}${ROWS[row] ?? ""}`;

/**
 * An edge is named by the dots at its ends, as in a1b1, and a box by two of its corners.
 * @type {(row: number, column: number) => string}
 */
function nameAt(row, column) {
  const first = dotAt(row - (row % 2), column - (column % 2));
  const last = dotAt(row + (row % 2), column + (column % 2));
  return first === last ? first : first + last;
}

const CELLS = ROWS.flatMap((_, row) =>
  COLUMNS.map((_, column) => ({ name: nameAt(row, column), row, column })),
);
const EDGES = CELLS.filter(({ row, column }) => (row + column) % 2 === 1);
const BOXES = CELLS.filter(({ row, column }) => row % 2 === 1 && column % 2 === 1).map((box) => {
  const sides = EDGES.filter(
    ({ row, column }) => Math.hypot(row - box.row, column - box.column) === 1,
  );
  return { name: box.name, sides: sides.map(({ name }) => name) };
});

class Position {
  /**
   * @param {Map<string, Seat>} owners who drew each edge and who closed each box
   * @param {Seat} mover
   * @param {string} [last] the edge that was drawn last
   */
  constructor(owners, mover, last) {
    this.owners = owners;
    this.mover = mover;
    this.last = last;
    this.moves = EDGES.map(({ name }) => name).filter((name) => !owners.has(name));
  }

  /** @returns {Seat} There are nine boxes, so there is no draw. */
  get winner() {
    return this.boxesOf(1) > this.boxesOf(2) ? 1 : 2;
  }

  /** @type {(seat: Seat) => number} */
  boxesOf(seat) {
    return BOXES.filter(({ name }) => this.owners.get(name) === seat).length;
  }

  /** @type {(move: string) => Position | undefined} */
  after(move) {
    if (!this.moves.includes(move)) return undefined;
    const owners = new Map(this.owners).set(move, this.mover);
    const closed = BOXES.filter(
      ({ sides }) => sides.includes(move) && sides.every((side) => owners.has(side)),
    );
    for (const { name } of closed) owners.set(name, this.mover);
    return new Position(owners, closed.length > 0 ? this.mover : otherSeat(this.mover), move);
  }
}

/** @type {(seat: Seat, kind: "line" | "square") => ViewCell} */
function markOf(seat, kind) {
  return { text: seat === 1 ? "R" : "B", piece: { kind, colour: seat === 1 ? "red" : "blue" } };
}

/** @type {(position: Position) => View} */
function viewOf(position) {
  /** @type {(cell: (typeof CELLS)[number]) => ViewCell} */
  function draw(cell) {
    const owner = position.owners.get(cell.name);
    const mark = owner ? markOf(owner, EDGES.includes(cell) ? "line" : "square") : { text: "" };
    const highlight = cell.name === position.last ? "last" : undefined;
    return { ...mark, name: cell.name, highlight };
  }
  const cells = ROWS.map((_, row) => CELLS.filter((cell) => cell.row === row).map(draw));
  const [red, blue] = [position.boxesOf(1), position.boxesOf(2)];
  return {
    grids: [{ columnLabels: COLUMNS, rowLabels: ROWS, cells, board: "paper", layout: "edges" }],
    sides: [markOf(1, "square"), markOf(2, "square")],
    status: `red has ${red} and blue has ${blue}`,
  };
}

export default defineGame({
  id: "dots-and-boxes",
  title: "Dots and Boxes",
  rules:
    "Take turns to join two dots that are next to each other. If you draw the fourth side of a " +
    "box, it is yours and you move again. The player with more boxes wins.",
  create: () => new StateGame(new Position(new Map(), 1), viewOf),
  view: (game) => viewOf(game.currentState()),
  notation: { help: () => "type two dots, the upper or left one first, such as a1b1 or a1a2" },
  gestures: (game) =>
    EDGES.filter(({ name }) => game.isValidMove(name)).map(({ name, row, column }) => ({
      move: name,
      path: [{ grid: 0, row, column }],
    })),
});
