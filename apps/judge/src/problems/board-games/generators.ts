import type { Random } from "@games/core";
import type { Generators } from "@games/grader/authoring";
import { gameFor } from "./follow.js";

type LabGame = ReturnType<typeof gameFor>;

/** The driver's menu. */
const TIC_TAC_TOE = "1";
const CONNECT_FOUR = "2";

/** About one move in this many has an invalid one tried before it. */
const REFUSAL_ODDS = 4;
const JUNK = ["9r", "7y", "33x", "0", "x", "0R", "11O", "0ry", "000x", "1x", "00r", "??"];

/** Random games, with some refused moves thrown in, until one ends as wanted. */
function gameThat(
  choice: string,
  isWanted: (game: LabGame) => boolean,
): (random: Random) => string[] {
  return (random) => {
    while (true) {
      const game = gameFor(choice);
      const moves: string[] = [];
      while (!game.gameOver()) {
        const move = random.pick(game.legalMoves());
        game.executeMove(move);
        moves.push(move);
      }
      if (isWanted(game)) return [choice, ...withRefusals(choice, moves, random)];
    }
  };
}

function withRefusals(choice: string, moves: readonly string[], random: Random): string[] {
  const game = gameFor(choice);
  return moves.flatMap((move) => {
    const attempt = random.pick([...JUNK, ...moves]);
    const refused = random.int(REFUSAL_ODDS) === 0 && !game.isValidMove(attempt);
    game.executeMove(move);
    return refused ? [attempt, move] : [move];
  });
}

/**
 * Makes games that are won with a line that ends in a corner. A solution whose loop stops one step
 * too early misses those.
 */
function cornerLines(): Generators {
  const corners = {
    "top-left": [0, 0],
    "top-right": [0, 6],
    "bottom-left": [5, 0],
    "bottom-right": [5, 6],
  } as const;
  const directions = { row: [0, 1], column: [1, 0], diagonal: [1, 1] } as const;
  const generators: Record<string, (random: Random) => string[]> = {};
  for (const [corner, [row, column]] of Object.entries(corners)) {
    for (const [direction, [down, across]] of Object.entries(directions)) {
      // The absolute value turns a step off the top or the left edge into a step inwards.
      const ownerAt = (game: LabGame, step: number): number =>
        game.ownerAt(Math.abs(row - step * down), Math.abs(column - step * across));
      const isWanted = (game: LabGame): boolean =>
        game.determineWinner() !== 0 &&
        [0, 1, 2, 3].every((step) => ownerAt(game, step) === game.determineWinner());
      generators[`${corner}-${direction}`] = gameThat(CONNECT_FOUR, isWanted);
    }
  }
  return generators;
}

export const GENERATORS: Generators = {
  "tic-tac-toe-second-wins": gameThat(TIC_TAC_TOE, (game) => game.determineWinner() === 2),
  "tic-tac-toe-full-board": gameThat(TIC_TAC_TOE, (game) => game.determineWinner() === 0),
  "connect-four-full-board": gameThat(CONNECT_FOUR, (game) => game.determineWinner() === 0),
  "connect-four-last-disc-wins": gameThat(
    CONNECT_FOUR,
    (game) =>
      game.determineWinner() !== 0 &&
      [0, 1, 2, 3, 4, 5, 6].every((column) => game.ownerAt(0, column) !== 0),
  ),
  ...cornerLines(),
};
