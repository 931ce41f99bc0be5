import type { AnyDefinition } from "@games/core";
import { perft } from "@games/core/testing";
import { checkers, CheckersGame, othello, OthelloGame } from "@games/grid";
import { chess, ChessGame } from "@games/grid/chess";
import { monstersDuel } from "@games/monsters";
import { ReplyClock, reportLadder, reportPairing } from "./ladder.js";
import { report } from "./measure.js";

export function benchPerft(): void {
  for (const [game, depth, known] of [
    [new OthelloGame(), 9, 3_005_288],
    [new CheckersGame(), 9, 3_963_680],
    [new ChessGame(), 4, 197_281],
  ] as const) {
    const start = performance.now();
    const count = perft(game, depth);
    if (count !== known) {
      throw new Error(`${game.constructor.name} has ${count} at depth ${depth}, not ${known}`);
    }
    report(
      `${game.constructor.name}, depth ${depth}`,
      `${count.toLocaleString("en")}, as known; ${((performance.now() - start) / 1000).toFixed(1)} s`,
    );
  }
}

const GAMES_OF_AN_ENGINE = 20;

function benchEngine(definition: AnyDefinition): void {
  const clock = new ReplyClock();
  reportLadder(definition, clock, GAMES_OF_AN_ENGINE);
  clock.report();
}

function benchDuel(): void {
  const clock = new ReplyClock();
  const [easy, best] = [clock.timed("easy"), clock.timed("best")];
  reportLadder(monstersDuel, clock);
  reportPairing("best against easy", monstersDuel, [best, easy], { alternate: true });
  reportPairing("easy, first, against easy", monstersDuel, [easy, easy], { alternate: false });
  clock.report();
}

/** A benchmark for each game, by its id. */
export const LADDERS = {
  othello: (): void => {
    benchEngine(othello);
  },
  checkers: (): void => {
    benchEngine(checkers);
  },
  chess: (): void => {
    benchEngine(chess);
  },
  monsters: benchDuel,
};
