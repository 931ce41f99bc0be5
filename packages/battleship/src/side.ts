import { itemAt } from "@games/core";
import { Board, type ShotReport } from "./board.js";
import type { Placement, Point } from "./geometry.js";
import { FleetLayout } from "./placing/fleet-layout.js";
import type { Rules } from "./rules.js";
import { Ship } from "./ship.js";

/** One player's half of a game: their ships, and the shots that have fallen on them. */
export class Side {
  readonly board: Board;
  readonly names: readonly string[];
  /** The enemy's shots, as the enemy heard them answered. */
  readonly incoming: ShotReport[] = [];
  layout: FleetLayout;

  constructor(rules: Rules, names: readonly string[]) {
    this.board = new Board(rules);
    this.names = names;
    this.layout = new FleetLayout(rules);
  }

  get isPlacing(): boolean {
    return this.layout.nextLength > 0;
  }

  /** Only while the side is placing. */
  get nextName(): string {
    return itemAt(this.names, this.layout.placements.length);
  }

  /** False for a ship that is not yet placed. */
  isSunk(ship: number): boolean {
    return this.board.ships.getShip(ship)?.isSunk() ?? false;
  }

  get shipsAfloat(): number {
    return [...this.board.ships].filter((ship) => !ship.isSunk()).length;
  }

  whyNotPlace(placement: Placement): string | undefined {
    const reason = this.board.whyNotPlace(this.#nextShip(placement));
    if (reason !== undefined) return reason;
    const leavesRoom = this.layout.with(placement).hasRoom();
    return leavesRoom ? undefined : "it would leave no room for the rest of the fleet";
  }

  place(placement: Placement): void {
    this.board.place(this.#nextShip(placement));
    this.layout = this.layout.with(placement);
  }

  takeShot({ x, y }: Point): ShotReport {
    const { outcome, ship } = this.board.shoot(x, y);
    const named = outcome === "sunk" || (outcome === "hit" && this.layout.rules.namedHits);
    const report = named ? { x, y, outcome, ship } : { x, y, outcome };
    this.incoming.push(report);
    return report;
  }

  #nextShip({ x, y, horizontal }: Placement): Ship {
    const length = this.layout.nextLength;
    return new Ship({
      name: this.nextName,
      length,
      x,
      y,
      // A ship of one cell counts as horizontal, as in `placementsOf`.
      horizontal: horizontal || length === 1,
    });
  }
}
