import { createRandom, itemAt, Match, type AnyDefinition, type Level } from "@games/core";
import { percentile, report } from "./measure.js";

const USUAL_GAMES = 100;

/** Chooses the move of the side to move. */
export type Contestant = (match: Match) => string;

/** Every reply's time, by level. */
export class ReplyClock {
  readonly #times = new Map<Level, number[]>();

  timed(level: Level): Contestant {
    const times = this.#times.get(level) ?? [];
    this.#times.set(level, times);
    return (match) => {
      const start = performance.now();
      const { move } = match.decide(level);
      times.push(performance.now() - start);
      return move;
    };
  }

  report(): void {
    for (const [level, times] of this.#times) {
      const [usual, worst] = [0.95, 1].map((share) => percentile(times, share).toFixed(0));
      report(`${level} replies`, `95% within ${usual} ms, all within ${worst} ms`);
    }
  }
}

/** Plays seeded games and reports the first contestant's score, a draw counting half. */
export function reportPairing(
  label: string,
  definition: AnyDefinition,
  contestants: readonly [Contestant, Contestant],
  { alternate, games = USUAL_GAMES }: { alternate: boolean; games?: number },
): void {
  const distinct = new Set<string>();
  let wins = 0;
  let draws = 0;
  for (let seed = 0; seed < games; seed++) {
    const seat = alternate && seed % 2 === 1 ? 2 : 1;
    const match = Match.start(definition, { seed });
    // As in the arena, each opening is played from both sides.
    const opening = createRandom("opening", seed >> 1);
    for (let ply = 0; ply < (definition.openingMoves ?? 0); ply++) {
      match.play(opening.pick(match.game.legalMoves()));
    }
    while (!match.game.gameOver()) {
      match.play(contestants[match.game.currentPlayer() === seat ? 0 : 1](match));
    }
    const winner = match.game.determineWinner();
    if (winner === seat) wins++;
    if (winner === 0) draws++;
    distinct.add(match.record.moves.join());
  }
  const score = (100 * (wins + draws / 2)) / games;
  report(label, `${score}% (${wins} won, ${draws} drawn; ${distinct.size} different games)`);
}

/** Each level against the one below. An engine's `best` takes so long that it plays fewer games. */
export function reportLadder(
  definition: AnyDefinition,
  clock: ReplyClock,
  gamesOfBest = USUAL_GAMES,
): void {
  const levels = Object.keys(definition.levels) as Level[];
  for (const [at, higher] of levels.slice(1).entries()) {
    const lower = itemAt(levels, at);
    const contestants = [clock.timed(higher), clock.timed(lower)] as const;
    reportPairing(`${higher} against ${lower}`, definition, contestants, {
      alternate: true,
      games: higher === "best" ? gamesOfBest : USUAL_GAMES,
    });
  }
}
