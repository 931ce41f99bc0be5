// Pig, a game of chance. Play it with: games play ./examples/pig.js
import { createRandom, defineGame, otherSeat, samplingOpponent, StateGame } from "@games/core";

/** @import { Opponent, Random, Seat, View } from "@games/core" */

/**
 * All that the players can see.
 * @typedef {object} Scores
 * @property {Seat} mover
 * @property {Readonly<Record<Seat, number>>} banked
 * @property {number} atStake the points of this turn
 * @property {number} lastRoll 0 after a hold
 */

const GOAL = 50;
const SEEDS = 2 ** 32;

class Position {
  /**
   * @param {Scores} scores
   * @param {number} seed decides the next roll, and so is the secret
   */
  constructor(scores, seed) {
    this.scores = scores;
    this.seed = seed;
    this.mover = scores.mover;
    this.winner = scores.mover;
    const choices = scores.atStake === 0 ? ["roll"] : ["roll", "hold"];
    this.moves = scores.banked[scores.mover] + scores.atStake >= GOAL ? [] : choices;
  }

  /** @type {(move: string) => Position | undefined} */
  after(move) {
    if (!this.moves.includes(move)) return undefined;
    const { mover, banked, atStake } = this.scores;
    const nextTurn = { mover: otherSeat(mover), banked, atStake: 0, lastRoll: 0 };
    if (move === "hold") {
      const more = { ...banked, [mover]: banked[mover] + atStake };
      return new Position({ ...nextTurn, banked: more }, this.seed);
    }
    const dice = createRandom(this.seed);
    const lastRoll = 1 + dice.int(6);
    const scores = lastRoll === 1 ? nextTurn : { ...this.scores, atStake: atStake + lastRoll };
    return new Position({ ...scores, lastRoll }, dice.int(SEEDS));
  }
}

/** @type {(position: Position) => View} */
function viewOf({ scores: { mover, banked, atStake }, moves }) {
  /** @type {(seat: Seat) => { text: string }[]} */
  const rowOf = (seat) => [
    { text: `${banked[seat]}` },
    { text: seat === mover ? `${atStake}` : "" },
  ];
  return {
    grids: [{ columnLabels: ["bank", "turn"], rowLabels: ["1", "2"], cells: [rowOf(1), rowOf(2)] }],
    status: moves.length === 0 ? `${GOAL} is reached` : moves.join(" or "),
  };
}

/** @type {(scores: Scores, seed: number) => StateGame<Position>} */
const gameAt = (scores, seed) => new StateGame(new Position(scores, seed), viewOf);

/** @type {(maxNodes: number) => Opponent<Scores>} */
const computer = (maxNodes) =>
  samplingOpponent({
    maxNodes,
    sample: (/** @type {Scores} */ scores, /** @type {Random} */ random) =>
      gameAt(scores, random.int(SEEDS)),
  });

export default defineGame({
  id: "pig",
  title: "Pig",
  rules: `Roll as often as you dare, and hold to bank the points. A 1 loses those of the turn. The first to ${GOAL} wins.`,
  setUp: (_chosen, random) => ({ seed: random.int(SEEDS) }),
  create: ({ seed }) =>
    gameAt({ mover: 1, banked: { 1: 0, 2: 0 }, atStake: 0, lastRoll: 0 }, Number(seed)),
  secrets: { observe: (game) => game.currentState().scores },
  levels: { easy: computer(200), medium: computer(3000), hard: computer(50_000) },
  view: (game) => viewOf(game.currentState()),
  notation: {
    outcome(game) {
      const { lastRoll } = game.currentState().scores;
      return lastRoll === 0 ? undefined : `a ${lastRoll}`;
    },
  },
});
