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
    if (count !== known)
      throw new Error(`${game.constructor.name} has ${count} at depth ${depth}, not ${known}`);
    report(
      `${game.constructor.name}, depth ${depth}`,
      `${count.toLocaleString("en")}, as known; ${((performance.now() - start) / 1000).toFixed(1)} s`,
    );
  }
}

/** A benchmark for each game, by its id. */
export const LADDERS = Object.fromEntries(
  [othello, checkers, chess, monstersDuel].map((definition) => [
    definition.id,
    (): void => {
      const clock = new ReplyClock();
      reportLadder(definition, clock);
      if (definition === monstersDuel) {
        reportPairing("best against easy", definition, [clock.timed("best"), clock.timed("easy")], {
          alternate: true,
        });
        reportPairing(
          "easy, first, against easy",
          definition,
          [clock.timed("easy"), clock.timed("easy")],
          { alternate: false },
        );
      }
      clock.report();
    },
  ]),
);
