import { otherSeat, type Seat } from "@games/core";
import type { ShotReport } from "./board.js";
import { cellName, type Point } from "./geometry.js";
import type { Command } from "./parser.js";
import type { Rules } from "./rules.js";
import { Side } from "./side.js";

export type Action = Exclude<Command, { kind: "random" }>;
export type FleetNames = readonly [readonly string[], readonly string[]];

/** The state of a game, which only moves forward. Player 1 places, then player 2, then they shoot. */
export class Battle {
  readonly rules: Rules;
  readonly names: FleetNames;
  readonly sides: Readonly<Record<Seat, Side>>;
  readonly actions: Action[] = [];
  mover: Seat = 1;
  winner: 0 | Seat = 0;
  /** Shots of the current volley. Without salvo a volley is one shot, so this stays empty. */
  aimed: Point[] = [];
  /** What the last move brought to light, and on whose board. */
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

  whyNotShoot({ x, y }: Point): string | undefined {
    const repeated = this.aimed.some((point) => point.x === x && point.y === y);
    return repeated
      ? `${cellName({ x, y })} is already in this volley`
      : this.enemy.board.whyNotShoot(x, y);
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

  apply(action: Action): void {
    const { own, enemy } = this;
    const waiting = otherSeat(this.mover);
    this.actions.push(action);
    this.answered = undefined;
    if (action.kind === "place") {
      own.place(action.placement);
      if (!own.isPlacing) this.mover = waiting;
      return;
    }
    if (this.aimed.push(action.target) < this.volleySize) return;
    const reports = this.aimed.map((point) => enemy.takeShot(point));
    this.aimed = [];
    this.answered = { target: waiting, reports };
    if (enemy.board.ships.allShipsSunk()) this.winner = this.mover;
    else if (!this.rules.shootAgain || reports[0]?.outcome === "miss") this.mover = waiting;
  }
}
