import type { Ship } from "./ship.js";

const FIRST_CAPACITY = 2;

/** The course's growable list of ships, with the two fields that the course asks for. */
export class ShipList implements Iterable<Ship> {
  private shipCount = 0;
  private list = new Array<Ship | undefined>(FIRST_CAPACITY);

  /**
   * Puts the ship last. A full list first doubles its capacity. Throws a `TypeError` for anything
   * but a ship.
   */
  add(ship: Ship): void {
    const given: unknown = ship;
    if (!("hasPoint" in Object(given))) {
      throw new TypeError(`add needs a ship, not ${String(given)}`);
    }
    if (this.shipCount === this.list.length) this.increaseCapacity();
    this.list[this.shipCount] = ship;
    this.shipCount++;
  }

  /** How many ships were added, sunk ones included. */
  getShipCount(): number {
    return this.shipCount;
  }

  /** The ship at this index, or null if there is none. */
  getShip(index: number): Ship | null {
    if (!Number.isInteger(index)) return null;
    return this.list[index] ?? null;
  }

  /** The first ship on that cell, or null. */
  containsShip(x: number, y: number): Ship | null {
    return [...this].find((ship) => ship.hasPoint(x, y)) ?? null;
  }

  /** The index of the first ship with the same name and length, or -1. */
  getShipNumber(ship: Ship | null): number {
    return [...this].findIndex(({ name, length }) => name === ship?.name && length === ship.length);
  }

  /** Whether every ship is sunk. It is also true for an empty list. */
  allShipsSunk(): boolean {
    return [...this].every((ship) => ship.isSunk());
  }

  /** A line for each ship, with its index. */
  // eslint-disable-next-line no-restricted-globals -- the course's list prints to the console
  print(write: (line: string) => void = console.log): void {
    for (const [index, ship] of [...this].entries()) write(`${index}: ${ship.toString()}`);
  }

  /** The ships in the order in which they were added. */
  *[Symbol.iterator](): Iterator<Ship> {
    for (const ship of this.list) {
      if (ship) yield ship;
    }
  }

  private increaseCapacity(): void {
    const { list } = this;
    this.list = Array.from({ length: 2 * list.length }, (_, index) => list[index]);
  }
}
