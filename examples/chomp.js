// Chomp, written with the public API alone. Play it with: games play ./examples/chomp.js
import { defineGame, otherSeat, StateGame } from "@games/core";

/** @import { Seat, View } from "@games/core" */

const COLUMNS = ["a", "b", "c", "d", "e", "f"];
const ROWS = ["1", "2", "3", "4"];
const POISON = "a1";
const SQUARES = ROWS.flatMap((rowLabel, row) =>
  COLUMNS.map((columnLabel, column) => ({ move: columnLabel + rowLabel, row, column })),
);

/** The chocolate that is left. A position never changes: a bite makes a new one. */
class Position {
  /**
   * @param {typeof SQUARES} squares
   * @param {Seat} mover
   */
  constructor(squares, mover) {
    this.squares = squares;
    this.mover = mover;
    this.moves = squares.map(({ move }) => move);
    // Once nothing is left, the other player has just eaten the poison.
    this.winner = mover;
  }

  /** @type {(move: string) => Position | undefined} */
  after(move) {
    const bite = this.squares.find((square) => square.move === move);
    if (!bite) return undefined;
    const left = this.squares.filter(({ row, column }) => row < bite.row || column < bite.column);
    return new Position(left, otherSeat(this.mover));
  }

  /** @type {(move: string) => string} */
  refusal(move) {
    const wasThere = SQUARES.some((square) => square.move === move);
    return wasThere ? `${move} is eaten` : "a move is a square, such as c2";
  }
}

/** @type {(position: Position) => View} */
function viewOf({ moves }) {
  /** @type {(square: string) => string} */
  function textOf(square) {
    if (!moves.includes(square)) return "";
    return square === POISON ? "!" : "#";
  }
  const cells = ROWS.map((row) => COLUMNS.map((column) => ({ text: textOf(column + row) })));
  return {
    grids: [{ columnLabels: COLUMNS, rowLabels: ROWS, cells }],
    status: moves.length === 0 ? "the poison is eaten" : "take a bite",
  };
}

/** @extends {StateGame<Position>} */
export class ChompGame extends StateGame {
  constructor() {
    super(new Position(SQUARES, 1), viewOf);
  }
}

export default defineGame({
  id: "chomp",
  title: "Chomp",
  rules:
    "Eat a square, with all those below it and to its right. Whoever eats the poisoned a1 loses.",
  create: () => new ChompGame(),
  view: (game) => viewOf(game.currentState()),
  notation: { help: () => "type a square, such as c2" },
  gestures: (game) =>
    game
      .currentState()
      .squares.map(({ move, row, column }) => ({ move, path: [{ grid: 0, row, column }] })),
});
