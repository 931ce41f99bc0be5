import { createRandom, itemAt, LEVELS, SetUpError, type Level, type Random } from "@games/core";
import type { ShotResult } from "../board.js";
import type { Captain } from "../captain.js";
import { checkRules } from "../check-rules.js";
import { cellAt, cellName, placementName, pointAt, type Point } from "../geometry.js";
import type { Observation } from "../observation.js";
import { FleetLayout } from "../placing/fleet-layout.js";
import type { Prior } from "../placing/placements.js";
import { CLASSIC_RULES, type Rules } from "../rules.js";
import { ShipList } from "../ship-list.js";
import { Ship } from "../ship.js";
import { valueShots } from "./aim.js";
import { estimateShips } from "./belief.js";
import { learnHabits, type PastShip } from "./habits.js";
import { hidingPrior } from "./hiding.js";
import { Knowledge, UNKNOWN } from "./knowledge.js";
import { SIMPLE_LEVELS, type CellRating } from "./simple-levels.js";

/** How a computer player is set up. */
export interface AIOptions {
  /** `CLASSIC_RULES` by default. */
  readonly rules?: Rules;
  /** `best` by default. */
  readonly level?: Level;
  /** The same seed and the same answers give the same shots and the same fleet. */
  readonly seed: number;
  /**
   * The opponent's fleets from earlier games on this board, oldest first. `best` learns from them.
   */
  readonly pastFleets?: readonly Iterable<PastShip>[];
}

/** Ratings this close are a tie, since a sum in another order may round differently. */
const TIE = 1e-9;
/** The rating of a cell that is known to be empty. Such a cell is shot only if no other is left. */
const SETTLED_RATING = -1;

/** The computer player. It learns only what `record` tells it. */
export class AI implements Captain {
  readonly #level: Level;
  readonly #random: Random;
  readonly #habits: Prior | undefined;
  #knowledge: Knowledge;
  /** Shots of this volley, not yet answered. */
  #aimed = new Set<number>();

  /** Throws a `SetUpError` for an unknown level, or for rules under which no game can be played. */
  constructor({ rules = CLASSIC_RULES, level = "best", seed, pastFleets = [] }: AIOptions) {
    checkRules(rules);
    if (!LEVELS.includes(level)) {
      throw new SetUpError("bad-option", `the level must be one of ${LEVELS.join(", ")}`);
    }
    this.#level = level;
    this.#random = createRandom(seed);
    this.#habits = level === "best" ? learnHabits(rules, pastFleets) : undefined;
    this.#knowledge = new Knowledge(rules);
  }

  /** In salvo, each call before the next `record` gives another cell. Throws if none is left. */
  nextShot(): Point {
    const { rules, shot, states } = this.#knowledge;
    const rate = this.#rateCells();
    let best: number[] = [];
    let bestRating = -Infinity;
    for (let cell = 0; cell < shot.length; cell++) {
      if (shot[cell] || this.#aimed.has(cell)) continue;
      const rating = states[cell] === UNKNOWN ? rate(cell) : SETTLED_RATING;
      if (rating > bestRating + TIE) {
        best = [cell];
        bestRating = rating;
      } else if (rating > bestRating - TIE) {
        best.push(cell);
      }
    }
    if (best.length === 0) throw new RangeError("every cell has been shot");
    const cell = this.#random.pick(best);
    if (rules.salvo) this.#aimed.add(cell);
    return pointAt(rules, cell);
  }

  /** Tells it the answer to a shot, its own choice or not. Throws for a malformed report. */
  record({ x, y }: Point, { outcome, ship }: ShotResult): void {
    this.#knowledge.record({ x, y, outcome, ship });
    this.#aimed.clear();
  }

  /**
   * A fleet in the rules' order: hidden well at `best`, and uniformly random at the other levels.
   */
  placeFleet(): ShipList {
    const { rules } = this.#knowledge;
    const { placements } = this.#placeShips(new FleetLayout(rules), rules.fleet.length);
    const fleet = new ShipList();
    placements.forEach(({ x, y, horizontal }, index) => {
      fleet.add(new Ship({ ...itemAt(rules.fleet, index), x, y, horizontal }));
    });
    return fleet;
  }

  /** One move in a `BattleshipGame`. The observation replaces whatever was recorded before. */
  decide({ rules, placed, reports, aimed }: Observation): { moves: [string] } {
    this.#knowledge = new Knowledge(rules, reports);
    this.#aimed = new Set(aimed.map((point) => cellAt(rules, point)));
    if (placed.length >= rules.fleet.length) return { moves: [cellName(this.nextShot())] };
    const { placements } = this.#placeShips(FleetLayout.of(rules, placed), 1);
    return { moves: [placementName(itemAt(placements, placed.length))] };
  }

  #placeShips(layout: FleetLayout, count: number): FleetLayout {
    const prior = this.#level === "best" ? hidingPrior(layout.rules) : undefined;
    return layout.draw(this.#random, count, prior);
  }

  #rateCells(): CellRating {
    const knowledge = this.#knowledge;
    if (this.#level !== "best") return SIMPLE_LEVELS[this.#level](knowledge);
    const belief = estimateShips(knowledge, this.#aimed, this.#habits);
    const values = valueShots(knowledge.rules.width, knowledge.shot, belief);
    return (cell) => values[cell] ?? 0;
  }
}
