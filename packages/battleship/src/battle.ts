import { otherSeat, range, type Seat } from "@games/core";
import type { ShotReport } from "./board.js";
import { cellName, includesPoint, pointAt, type Point } from "./geometry.js";
import type { Command } from "./parser.js";
import type { Rules } from "./rules.js";
import { Side } from "./side.js";

/** One move: a placement or a shot. */
export type Action = Exclude<Command, { kind: "random" }>;
export type FleetNames = readonly [readonly string[], readonly string[]];

/**
 * The state of a game, which only moves forward. Player 1 places, then player 2, then they shoot.
 */
export class Battle {
  readonly rules: Rules;
  readonly names: FleetNames;
  readonly sides: Readonly<Record<Seat, Side>>;
  readonly actions: Action[] = [];
  mover: Seat = 1;
  winner: 0 | Seat = 0;
  /** Shots of the current volley. Without salvo a volley is one shot, so this stays empty. */
  aimed: Point[] = [];
  /** The latest volley that landed on each player's board. */
  readonly latestVolleyAt: Record<Seat, readonly Point[]> = { 1: [], 2: [] };
  /**
   * The answers to the last volley, and whose board it shot at. Undefined unless the last move
   * ended a volley.
   */
  answered: { readonly target: Seat; readonly reports: readonly ShotReport[] } | undefined;

  constructor(rules: Rules, names: FleetNames, actions: readonly Action[] = []) {
    this.rules = rules;
    this.names = names;
    this.sides = { 1: new Side(rules, names[0]), 2: new Side(rules, names[1]) };
    for (const action of actions) this.apply(action);
  }

  get own(): Side {
    return this.sides[this.mover];
  }

  get enemy(): Side {
    return this.sides[otherSeat(this.mover)];
  }

  get volleySize(): number {
    const unshot = this.rules.width * this.rules.height - this.enemy.incoming.length;
    return this.rules.salvo ? Math.min(this.own.shipsAfloat, unshot) : 1;
  }

  whyNotShoot(point: Point): string | undefined {
    if (includesPoint(this.aimed, point)) return `${cellName(point)} is already in this volley`;
    return this.enemy.board.whyNotShoot(point.x, point.y);
  }

  /** The cells that the mover has neither shot nor aimed at. */
  openTargets(): Point[] {
    const { rules } = this;
    const points = range(rules.width * rules.height).map((cell) => pointAt(rules, cell));
    return points.filter((point) => this.whyNotShoot(point) === undefined);
  }

  whyNot(action: Action): string | undefined {
    if (this.winner !== 0) return "the game is over";
    if (this.own.isPlacing) {
      if (action.kind === "place") return this.own.whyNotPlace(action.placement);
      return `the ships come first: add h (across) or v (down), as in ${cellName(action.target)}h`;
    }
    return action.kind === "shoot"
      ? this.whyNotShoot(action.target)
      : "the ships are all placed: a shot is a cell alone";
  }

  /** Plays an action. Check it with `whyNot` first. */
  apply(action: Action): void {
    this.actions.push(action);
    this.answered = undefined;
    if (action.kind === "place") {
      this.own.place(action.placement);
      if (!this.own.isPlacing) this.mover = otherSeat(this.mover);
      return;
    }
    this.aimed.push(action.target);
    if (this.aimed.length >= this.volleySize) this.#fireVolley();
  }

  #fireVolley(): void {
    const { enemy } = this;
    const target = otherSeat(this.mover);
    const reports = this.aimed.map((point) => enemy.takeShot(point));
    this.latestVolleyAt[target] = this.aimed;
    this.aimed = [];
    this.answered = { target, reports };
    if (enemy.board.ships.allShipsSunk()) {
      this.winner = this.mover;
      return;
    }
    const keepsTurn = this.rules.shootAgain && reports.some(({ outcome }) => outcome !== "miss");
    if (!keepsTurn) this.mover = target;
  }
}
