// Hex, on a board of hexagons. Play it with: games web ./examples/hex.js
import { defineGame, otherSeat, StateGame } from "@games/core";

/** @import { Seat, View, ViewCell } from "@games/core" */

const COLUMNS = ["a", "b", "c", "d", "e", "f", "g"];
const ROWS = ["1", "2", "3", "4", "5", "6", "7"];
const CELLS = ROWS.flatMap((rowLabel, row) =>
  COLUMNS.map((columnLabel, column) => ({ move: columnLabel + rowLabel, row, column })),
);
/** @typedef {(typeof CELLS)[number]} Cell */

/** Each row lies half a cell to the right of the one above, so a cell touches six others. */
const NEIGHBOURS = new Map(
  CELLS.map((cell) => {
    const touching = CELLS.filter(({ row, column }) => {
      const [down, right] = [row - cell.row, column - cell.column];
      return Math.max(Math.abs(down), Math.abs(right), Math.abs(down + right)) === 1;
    });
    return [cell, touching];
  }),
);

/** @type {[ViewCell, ViewCell]} */
const STONES = [
  { text: "x", piece: { kind: "disc", colour: "red" } },
  { text: "o", piece: { kind: "disc", colour: "blue" } },
];

class Position {
  /**
   * @param {Cell[]} played the cells in the order of play, so player 1 has every second one
   * @param {Set<Cell>} chain the stones that have won, if any have
   */
  constructor(played, chain) {
    this.played = played;
    this.chain = chain;
    /** @type {Seat} */
    this.mover = played.length % 2 === 0 ? 1 : 2;
    this.winner = otherSeat(this.mover);
    this.over = chain.size > 0;
  }

  get moves() {
    return CELLS.filter((cell) => !this.played.includes(cell)).map(({ move }) => move);
  }

  /** @type {(move: string) => Position | undefined} */
  after(move) {
    const cell = CELLS.find((each) => each.move === move);
    if (!cell || this.played.includes(cell)) return undefined;
    const own = this.played.filter((_, at) => at % 2 === this.mover - 1);
    // A loop over a set also visits what is added to it, so this finds all that the stone joins.
    const joined = new Set([cell]);
    for (const stone of joined) {
      for (const next of NEIGHBOURS.get(stone) ?? []) if (own.includes(next)) joined.add(next);
    }
    const lines = new Set([...joined].map(({ row, column }) => (this.mover === 1 ? row : column)));
    return new Position([...this.played, cell], lines.size === ROWS.length ? joined : new Set());
  }

  /** @type {(move: string) => string} */
  refusal(move) {
    const isCell = CELLS.some((cell) => cell.move === move);
    return isCell ? `${move} is taken` : "a move is a cell, such as d4";
  }
}

/** @type {(position: Position) => View} */
function viewOf({ played, chain, mover, over }) {
  /** @type {(cell: Cell) => ViewCell} */
  function draw(cell) {
    if (!played.includes(cell)) return { text: "." };
    const stone = played.indexOf(cell) % 2 === 0 ? STONES[0] : STONES[1];
    if (chain.has(cell)) return { ...stone, highlight: "win" };
    return cell === played.at(-1) ? { ...stone, highlight: "last" } : stone;
  }
  const cells = ROWS.map((_, row) => CELLS.filter((cell) => cell.row === row).map(draw));
  const labels = { columnLabels: COLUMNS, rowLabels: ROWS };
  const goal = mover === 1 ? "join top and bottom" : "join left and right";
  return {
    grids: [{ ...labels, cells, board: "paper", layout: "hexagons", borders: ["red", "blue"] }],
    sides: STONES,
    status: over ? "the two sides are joined" : goal,
  };
}

export default defineGame({
  id: "hex",
  title: "Hex",
  rules:
    "Take turns to put a stone on a free cell. Red (x) wins with a chain of stones from the top " +
    "to the bottom, and blue (o) with a chain from the left to the right.",
  create: () => new StateGame(new Position([], new Set()), viewOf),
  view: (game) => viewOf(game.currentState()),
  gestures: (game) =>
    CELLS.filter(({ move }) => game.isValidMove(move)).map(({ move, row, column }) => ({
      move,
      path: [{ grid: 0, row, column }],
    })),
});
