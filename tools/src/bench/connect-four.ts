import { createRandom, type PlayableGame } from "@games/core";
import { connectFour, ConnectFourGame, ConnectFourSolver, TicTacToeGame } from "@games/grid";
import { ReplyClock, reportLadder, reportPairing, type Contestant } from "./ladder.js";
import { report } from "./measure.js";

/** Picks at random among the moves with the best exact score. */
function stubbornSolver(): Contestant {
  const solver = new ConnectFourSolver({ tableMegabytes: 1024 });
  const known = new Map<string, (number | null)[]>();
  return ({ game, record }) => {
    const columns = record.moves.map((move) => Number(move[0]) + 1).join("");
    const scores = known.get(columns) ?? solver.scoreMoves(columns);
    known.set(columns, scores);
    const best = Math.max(...scores.map((score) => score ?? -Infinity));
    const stubborn = game.legalMoves().filter((move) => scores[Number(move[0])] === best);
    return createRandom(record.seed, columns).pick(stubborn);
  };
}

export function benchConnectFour(): void {
  const clock = new ReplyClock();
  reportLadder(connectFour, clock);
  const first = { alternate: false };
  reportPairing(
    "best, first, against hard",
    connectFour,
    [clock.timed("best"), clock.timed("hard")],
    first,
  );
  reportPairing(
    "best, first, against the solver",
    connectFour,
    [clock.timed("best"), stubbornSolver()],
    first,
  );
  clock.report();
}

export function benchPlayouts(): void {
  const PLAYOUTS = 300_000;
  for (const Game of [TicTacToeGame, ConnectFourGame]) {
    const random = createRandom(1);
    const start = performance.now();
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      const game: PlayableGame = new Game();
      while (!game.gameOver()) game.executeMove(random.pick(game.legalMoves()));
    }
    const rate = Math.round(PLAYOUTS / (performance.now() - start)) * 1000;
    report(Game.name, `${rate.toLocaleString("en")} random games a second`);
  }
}
