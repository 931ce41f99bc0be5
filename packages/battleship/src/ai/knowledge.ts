/** What a shooter knows of the enemy's board, and what follows from it for each ship alone. */
import { itemAt } from "@games/core";
import type { ShotReport } from "../board.js";
import { cellAt, cellName, whyOffBoard } from "../geometry.js";
import { placementsOf, type IndexedPlacement } from "../placing/placements.js";
import type { Rules } from "../rules.js";

// The states of a cell.
export const UNKNOWN = 0;
const MISS = 1;
/** A hit that may belong to a ship afloat, or to one of several sunk ships. */
export const OPEN_HIT = 2;
/** Part of a sunk ship whose place is certain, or the water that the rules put around one. */
const SETTLED = 3;

/**
 * Ships that the shooter cannot tell apart. A group is one ship that an answer has named, or all
 * the unnamed ships of one length.
 */
export interface ShipGroup {
  readonly length: number;
  count: number;
  readonly named: boolean;
  sunk: boolean;
  /** The placements that one of them could have, whatever the other ships do. */
  placements: readonly IndexedPlacement[];
}

export function anyHasState(cells: readonly number[], states: Uint8Array, state: number): boolean {
  for (const cell of cells) {
    if (states[cell] === state) return true;
  }
  return false;
}

export class Knowledge {
  readonly rules: Rules;
  /** The state of each cell, row by row. */
  readonly states: Uint8Array;
  /**
   * 1 for each cell that was shot. `states` cannot tell this, since water can be settled without a
   * shot.
   */
  readonly shot: Uint8Array;
  /** The sunk ships whose place is certain. They are in no group any more. */
  readonly sunkPlacements: IndexedPlacement[] = [];
  /** Indexes into the fleet. */
  readonly sunkShips = new Set<number>();
  readonly #unnamedByLength = new Map<number, ShipGroup>();
  readonly #namedByShip = new Map<number, ShipGroup>();
  /** Misses are applied in one go when the groups are next read, so a long game replays quickly. */
  #hasNewMisses = false;

  constructor(rules: Rules, reports: readonly ShotReport[] = []) {
    this.rules = rules;
    this.states = new Uint8Array(rules.width * rules.height);
    this.shot = new Uint8Array(this.states.length);
    for (const { length } of rules.fleet) this.#unnamedGroup(length).count++;
    for (const report of reports) this.record(report);
  }

  /** The ships whose place is not yet certain. */
  get groups(): ShipGroup[] {
    const all = [...this.#namedByShip.values(), ...this.#unnamedByLength.values()];
    const groups = all.filter(({ count }) => count > 0);
    if (this.#hasNewMisses) {
      this.#dropPlacementsOver(MISS, groups);
      this.#hasNewMisses = false;
    }
    return groups;
  }

  get openHits(): number[] {
    const hits: number[] = [];
    for (let cell = 0; cell < this.states.length; cell++) {
      if (this.states[cell] === OPEN_HIT) hits.push(cell);
    }
    return hits;
  }

  /** Why a report is malformed. Whether any fleet could give it is for `isPossible` to say. */
  whyNotRecord(report: ShotReport): string | undefined {
    const { outcome, ship } = report;
    const { fleet } = this.rules;
    const offBoard = whyOffBoard(this.rules, report);
    if (offBoard !== undefined) return offBoard;
    if (this.shot[cellAt(this.rules, report)]) return `${cellName(report)} was already shot`;
    if (outcome === "miss") return undefined;
    if (outcome === "hit" && ship === undefined) return undefined;
    if (!["hit", "sunk"].includes(outcome)) return "an outcome is miss, hit or sunk";
    if (ship === undefined || !fleet[ship]) {
      return `ship must be an index into the fleet, from 0 to ${fleet.length - 1}`;
    }
    if (this.sunkShips.has(ship)) return `the ${itemAt(fleet, ship).name} was already sunk`;
    return undefined;
  }

  record(report: ShotReport): void {
    const reason = this.whyNotRecord(report);
    if (reason !== undefined) throw new RangeError(reason);
    const { outcome, ship } = report;
    const cell = cellAt(this.rules, report);
    this.shot[cell] = 1;
    if (outcome === "miss") {
      this.states[cell] = MISS;
      this.#hasNewMisses = true;
      return;
    }

    this.states[cell] = OPEN_HIT;
    let struck: ShipGroup | undefined;
    if (ship !== undefined) {
      struck = this.#namedGroup(ship);
      if (outcome === "sunk") {
        struck.sunk = true;
        this.sunkShips.add(ship);
      }
    }
    for (const group of this.groups) {
      group.placements = group.placements.filter((placement) =>
        this.#agreesWithHit(group, placement, cell, struck),
      );
    }
    this.#locateSunkShips();
  }

  /**
   * Whether a ship of the group can still lie there. `struck` is the ship that the answer named.
   */
  #agreesWithHit(
    group: ShipGroup,
    { cells, neighbours }: IndexedPlacement,
    hit: number,
    struck: ShipGroup | undefined,
  ): boolean {
    if (!covers(cells, hit)) {
      if (group === struck) return false;
      const wouldTouch = this.rules.noTouch && neighbours.includes(hit);
      return !wouldTouch;
    }
    if (struck && struck !== group) return false;
    const isHitAllOver = cells.every((cell) => this.states[cell] === OPEN_HIT);
    return group.sunk ? isHitAllOver : !isHitAllOver;
  }

  #unnamedGroup(length: number): ShipGroup {
    const known = this.#unnamedByLength.get(length);
    if (known) return known;
    const placements = placementsOf(this.rules, length);
    const group = { length, count: 0, named: false, sunk: false, placements };
    this.#unnamedByLength.set(length, group);
    return group;
  }

  /** The first answer that names a ship moves it into a group of its own. */
  #namedGroup(ship: number): ShipGroup {
    const known = this.#namedByShip.get(ship);
    if (known) return known;
    const unnamed = this.#unnamedGroup(itemAt(this.rules.fleet, ship).length);
    unnamed.count--;
    const group = { ...unnamed, count: 1, named: true };
    this.#namedByShip.set(ship, group);
    return group;
  }

  #dropPlacementsOver(state: number, groups: readonly ShipGroup[]): void {
    for (const group of groups) {
      group.placements = group.placements.filter(
        ({ cells }) => !anyHasState(cells, this.states, state),
      );
    }
  }

  /** Settles each sunk ship that has only one placement left. */
  #locateSunkShips(): void {
    for (const group of this.#namedByShip.values()) {
      const isNewlyCertain = group.sunk && group.count > 0 && group.placements.length === 1;
      if (!isNewlyCertain) continue;
      group.count = 0;
      this.#settle(itemAt(group.placements, 0));
      // That may have left a ship earlier in the list with only one placement.
      this.#locateSunkShips();
    }
  }

  #settle(placement: IndexedPlacement): void {
    this.sunkPlacements.push(placement);
    for (const cell of placement.cells) this.states[cell] = SETTLED;
    if (this.rules.noTouch) {
      for (const cell of placement.neighbours) {
        if (this.states[cell] === UNKNOWN) this.states[cell] = SETTLED;
      }
    }
    this.#dropPlacementsOver(SETTLED, this.groups);
  }
}

/**
 * The cells are in ascending order, so comparing with the ends rules most placements out quickly.
 */
function covers(cells: readonly number[], cell: number): boolean {
  const first = cells[0] ?? 0;
  const last = cells[cells.length - 1] ?? 0;
  return cell >= first && cell <= last && cells.includes(cell);
}
