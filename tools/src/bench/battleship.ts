import { randomInt } from "node:crypto";
import { AI, battleship, CLASSIC_RULES } from "@games/battleship";
import { createRandom, LEVELS, Match, type ChosenOptions, type Random } from "@games/core";
import {
  cellsOf,
  densityShooter,
  drawFleet,
  shotsToSink,
  type PlacedShip,
} from "./battleship-referee.js";
import { percentile, report, type BenchOptions } from "./measure.js";

const GAMES_REMEMBERED = 20;

function summarize(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance =
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance / values.length).toFixed(2)}`;
}

const minus = (left: readonly number[], right: readonly number[]): number[] =>
  left.map((value, at) => value - (right[at] ?? NaN));

function begin({ games = 30_000, seed = randomInt(2 ** 31) }: BenchOptions): {
  random: Random;
  seeds: number[];
} {
  report("games, seed", `${games}, ${seed}`);
  const random = createRandom(seed);
  return { random, seeds: Array.from({ length: games }, () => random.int(2 ** 40)) };
}

const fleetFor = (seed: number): PlacedShip[] => drawFleet(createRandom(seed, "fleet"), "anywhere");

/** Mean shots to sink the same uniform fleets, with standard errors. */
export function benchShooting(options: BenchOptions): void {
  const { random, seeds } = begin(options);
  const peer = seeds.map((seed) => shotsToSink(densityShooter(random), fleetFor(seed)));
  report("plain density (the peer)", summarize(peer));
  const best = seeds.map((seed) =>
    shotsToSink(new AI({ rules: CLASSIC_RULES, level: "best", seed }), fleetFor(seed)),
  );
  report("best", `${summarize(best)}; against the peer ${summarize(minus(best, peer))}`);
}

/** The lower levels differ so much that fewer games are enough to tell them apart. */
export function benchLowerLevels(options: BenchOptions): void {
  const { seeds } = begin({ games: 3000, ...options });
  for (const level of LEVELS.slice(0, -1)) {
    report(
      level,
      summarize(seeds.map((seed) => shotsToSink(new AI({ level, seed }), fleetFor(seed)))),
    );
  }
}

export function benchHiding(options: BenchOptions): void {
  const { random, seeds } = begin(options);
  const fleets = seeds.map((seed) => [...new AI({ seed }).placeFleet()]);
  report(
    "plain density against best's fleets",
    summarize(fleets.map((fleet) => shotsToSink(densityShooter(random), fleet))),
  );
  const uses = new Array<number>(100).fill(0);
  for (const cell of fleets.flat().flatMap(cellsOf)) {
    uses[cell] = (uses[cell] ?? 0) + 100 / fleets.length;
  }
  report(
    "a cell is occupied in",
    `${Math.min(...uses).toFixed(1)}% to ${Math.max(...uses).toFixed(1)}% of them`,
  );
}

export function benchLearning(options: BenchOptions): void {
  const { random, seeds } = begin(options);
  const taught = (where: "anywhere" | "along the edges", seed: number): AI =>
    new AI({
      seed,
      pastFleets: Array.from({ length: GAMES_REMEMBERED }, () => drawFleet(random, where)),
    });
  const onEdges = seeds.map((seed) =>
    shotsToSink(taught("along the edges", seed), drawFleet(random, "along the edges")),
  );
  report("after 20 fleets along the edges", summarize(onEdges));
  // With the same seed, these are the fleets of the shooting benchmark.
  report(
    "after 20 uniform fleets",
    summarize(seeds.map((seed) => shotsToSink(taught("anywhere", seed), fleetFor(seed)))),
  );
}

/** A whole reply as an app asks for it, placements included. */
export function benchReplies(): void {
  const ruleSets: Record<string, ChosenOptions> = {
    classic: {},
    russian: { rules: "russian" },
    salvo: { rules: "salvo" },
    "26 × 26": { width: "26", height: "26" },
    "26 × 26, 15 ships, salvo": {
      width: "26",
      height: "26",
      salvo: true,
      fleet: "8,7,6,5,5,4,4,4,3,3,3,2,2,2,1",
    },
  };
  for (const [name, choices] of Object.entries(ruleSets)) {
    const figures = LEVELS.map((level) => {
      const times: number[] = [];
      for (let seed = 0; times.length < 1000; seed++) {
        const match = Match.start(battleship, { seed, choices });
        while (!match.game.gameOver()) {
          const start = performance.now();
          const { move } = match.decide(level);
          times.push(performance.now() - start);
          match.play(move);
        }
      }
      return `${level} ${percentile(times, 0.95).toFixed(1)}`;
    });
    report(`${name}: 95% within (ms)`, figures.join(", "));
  }
}
