// Chomp, written with the public API alone. Play it with: games play ./examples/chomp.js
import { drawView, monteCarloOpponent, randomOpponent } from "@games/core";

/** @import { GameDefinition, PlayableGame, Seat, View } from "@games/core" */

const COLUMNS = ["a", "b", "c", "d", "e", "f"];
const ROWS = ["1", "2", "3", "4"];
const SQUARES = ROWS.flatMap((rowLabel, row) =>
  COLUMNS.map((columnLabel, column) => ({ move: columnLabel + rowLabel, row, column })),
);

/** @implements {PlayableGame} */
export class ChompGame {
  /**
   * The bites are the whole state, which makes undo and cloning simple.
   * @type {typeof SQUARES}
   */
  bites = [];

  /** @returns {typeof SQUARES} */
  squaresLeft() {
    return SQUARES.filter(
      ({ row, column }) => !this.bites.some((bite) => bite.row <= row && bite.column <= column),
    );
  }

  /** @returns {string[]} */
  legalMoves() {
    return this.squaresLeft().map(({ move }) => move);
  }

  /** @type {(move: string) => string | undefined} */
  whyInvalid(move) {
    if (this.legalMoves().includes(move)) return undefined;
    return SQUARES.some((square) => square.move === move)
      ? `${move} is eaten`
      : "a move is a square, such as c2";
  }

  /** @type {(move: string) => boolean} */
  isValidMove(move) {
    return this.whyInvalid(move) === undefined;
  }

  /** @type {(move: string) => void} */
  executeMove(move) {
    const bite = this.squaresLeft().find((square) => square.move === move);
    if (bite) this.bites.push(bite);
  }

  /** @returns {void} */
  undoMove() {
    this.bites.pop();
  }

  /** @returns {Seat} */
  currentPlayer() {
    return this.bites.length % 2 === 0 ? 1 : 2;
  }

  /** @returns {boolean} */
  gameOver() {
    return this.bites.at(-1)?.move === "a1";
  }

  /** @returns {0 | 1 | 2} */
  determineWinner() {
    return this.gameOver() ? this.currentPlayer() : 0;
  }

  /** @returns {string} */
  displayBoard() {
    return drawView(view(this));
  }

  /** @returns {this} */
  clone() {
    return /** @type {this} */ (Object.assign(new ChompGame(), { bites: [...this.bites] }));
  }
}

/** @type {(game: ChompGame) => View} */
function view(game) {
  const left = game.legalMoves();
  const cells = ROWS.map((row) =>
    COLUMNS.map((column) => ({
      text: left.includes(column + row) ? (column + row === "a1" ? "!" : "#") : "",
    })),
  );
  return {
    grids: [{ columnLabels: COLUMNS, rowLabels: ROWS, cells }],
    status: game.gameOver() ? "the poison is eaten" : "take a bite",
  };
}

/** @type {GameDefinition<ChompGame>} */
export default {
  id: "chomp",
  title: "Chomp",
  rules:
    "Eat a square, with all those below it and to its right. Whoever eats the poisoned a1 loses.",
  create: () => new ChompGame(),
  levels: {
    easy: randomOpponent(),
    medium: monteCarloOpponent({ maxNodes: 2000 }),
    hard: monteCarloOpponent({ maxNodes: 50_000 }),
  },
  notation: {
    help: () => "type a square, such as c2",
    parse: (_game, text) => ({ moves: [text.toLowerCase()] }),
    format: (_game, move) => move,
  },
  view,
  gestures: (game) =>
    game.squaresLeft().map(({ move, row, column }) => ({ move, path: [{ grid: 0, row, column }] })),
};
