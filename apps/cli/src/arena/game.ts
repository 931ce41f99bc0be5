import { createRandom, Match, type Choices, type Level } from "@games/core";
import { loadGame } from "../catalog.js";
import { engineCommand } from "@games/table";
import { UciEngine } from "../programs/uci-engine.js";

export interface ArenaGame {
  readonly source: string;
  readonly choices: Choices;
  readonly contestants: readonly [string, string];
  readonly seed: number;
  /** With the seed, this alone decides the game, whichever thread plays it. */
  readonly index: number;
  readonly openingMoves: number;
}

/** Returns the contestant who won, or 0. Each pair of games has one opening, played from both sides. */
export async function playArenaGame({
  source,
  choices,
  contestants,
  seed,
  index,
  openingMoves,
}: ArenaGame): Promise<0 | 1 | 2> {
  const swapped = index % 2 === 1;
  const players = swapped ? ([contestants[1], contestants[0]] as const) : contestants;
  const match = Match.start(await loadGame(source), {
    seed: createRandom(seed, index).int(2 ** 40),
    players,
    choices,
  });
  const { game } = match;
  const opening = createRandom(seed, "opening", index >> 1);
  for (let ply = 0; ply < openingMoves && !game.gameOver(); ply++)
    match.play(opening.pick(game.legalMoves()));

  const engines = players
    .map(engineCommand)
    .map((command) => (command === undefined ? undefined : new UciEngine(command)));
  try {
    while (!game.gameOver()) {
      const at = game.currentPlayer() === 1 ? 0 : 1;
      match.play((await engines[at]?.chooseMove(match)) ?? match.decide(players[at] as Level).move);
    }
  } finally {
    for (const engine of engines) engine?.close();
  }
  const winner = game.determineWinner();
  if (winner === 0 || !swapped) return winner;
  return winner === 1 ? 2 : 1;
}
