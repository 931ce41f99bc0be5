import { alphaBetaOpponent, randomOpponent } from "./index.js";

/** Take 1 to 3; whoever takes the last wins. With `again`, taking 2 earns another move. */
export class Countdown {
  taken = [];
  constructor(start = 10, again = false) {
    Object.assign(this, { start, again });
  }
  get left() {
    return this.taken.reduce((left, { count }) => left - count, this.start);
  }
  currentPlayer() {
    const last = this.taken.at(-1);
    if (!last) return 1;
    return this.again && last.count === 2 ? last.seat : 3 - last.seat;
  }
  legalMoves() {
    return ["1", "2", "3"].slice(0, this.left);
  }
  whyInvalid(move) {
    return this.legalMoves().includes(move) ? undefined : "take 1 to 3";
  }
  isValidMove(move) {
    return this.whyInvalid(move) === undefined;
  }
  executeMove(move) {
    if (this.isValidMove(move)) {
      this.taken.push({ seat: this.currentPlayer(), count: Number(move) });
    }
  }
  undoMove() {
    this.taken.pop();
  }
  gameOver() {
    return this.left === 0;
  }
  determineWinner() {
    return this.gameOver() ? this.taken.at(-1).seat : 0;
  }
  displayBoard() {
    return `${this.left}\n`;
  }
  clone() {
    return Object.assign(new this.constructor(), this, { taken: [...this.taken] });
  }
}

export const countdown = {
  id: "countdown",
  title: "Countdown",
  rules: "Take the last.",
  setUp: (_choices, random) => ({ start: 9 + random.int(3) }),
  create({ start }) {
    if (!(start > 0)) throw new Error("start must be positive");
    return new Countdown(start);
  },
  levels: { easy: randomOpponent(), best: alphaBetaOpponent({ evaluate: () => 0, maxNodes: 1e5 }) },
  notation: {
    help: () => "1 to 3",
    parse: (_game, text) => ({ moves: [text] }),
    format: (_game, move) => move,
  },
  view: (game) => ({ grids: [], status: `${game.left} left` }),
};
