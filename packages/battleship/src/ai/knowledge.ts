/** What a shooter knows of the enemy's board, and what follows from it for each ship alone. */
import type { ShotReport } from "../board.js";
import { cellAt, cellName, whyOffBoard } from "../geometry.js";
import { placementsOf, type IndexedPlacement } from "../placing/placements.js";
import type { Rules } from "../rules.js";

export const UNKNOWN = 0;
const MISS = 1;
/** A hit that may belong to a ship afloat, or to one of several sunk ships. */
export const OPEN_HIT = 2;
/** Part of a sunk ship whose place is certain, or the water that the rules put around one. */
const SETTLED = 3;

/** Ships that nothing tells apart: one that has been named, or all the unnamed of a length. */
export interface ShipGroup {
  readonly length: number;
  count: number;
  readonly named: boolean;
  sunk: boolean;
  /** The placements that one of them could have, whatever the other ships do. */
  placements: readonly IndexedPlacement[];
}

export class Knowledge {
  readonly rules: Rules;
  readonly states: Uint8Array;
  /** Whether each cell was shot: settled water was not. */
  readonly shot: Uint8Array;
  /** The sunk ships whose place is certain. They are in no group any more. */
  readonly sunkPlacements: IndexedPlacement[] = [];
  readonly sunkShips = new Set<number>();
  readonly #unnamed = new Map<number, ShipGroup>();
  readonly #named = new Map<number, ShipGroup>();
  /** Misses are applied in one go when the groups are next read, so a long game replays quickly. */
  #newMisses = false;

  constructor(rules: Rules, reports: readonly ShotReport[] = []) {
    this.rules = rules;
    this.states = new Uint8Array(rules.width * rules.height);
    this.shot = new Uint8Array(this.states.length);
    for (const { length } of rules.fleet) {
      const group = this.#unnamed.get(length);
      if (group) group.count++;
      else
        this.#unnamed.set(length, {
          length,
          count: 1,
          named: false,
          sunk: false,
          placements: placementsOf(rules, length),
        });
    }
    for (const report of reports) this.record(report);
  }

  get groups(): ShipGroup[] {
    const groups = [...this.#named.values(), ...this.#unnamed.values()].filter(
      ({ count }) => count > 0,
    );
    if (this.#newMisses) {
      const isMiss = (cell: number): boolean => this.states[cell] === MISS;
      for (const group of groups)
        group.placements = group.placements.filter(({ cells }) => !cells.some(isMiss));
      this.#newMisses = false;
    }
    return groups;
  }

  get openHits(): number[] {
    const hits: number[] = [];
    for (let cell = 0; cell < this.states.length; cell++)
      if (this.states[cell] === OPEN_HIT) hits.push(cell);
    return hits;
  }

  /** Why a report is malformed. Whether any fleet could give it is a harder question. */
  whyNotRecord(report: ShotReport): string | undefined {
    const { outcome, ship } = report;
    const offBoard = whyOffBoard(this.rules, report);
    if (offBoard !== undefined) return offBoard;
    if (this.shot[cellAt(this.rules, report)]) return `${cellName(report)} was already shot`;
    if (outcome === "miss" || (outcome === "hit" && ship === undefined)) return undefined;
    if (!["hit", "sunk"].includes(outcome)) return "an outcome is miss, hit or sunk";
    const type = this.rules.fleet[ship ?? -1];
    if (!type)
      return `ship must be an index into the fleet, from 0 to ${this.rules.fleet.length - 1}`;
    return this.sunkShips.has(ship ?? -1) ? `the ${type.name} was already sunk` : undefined;
  }

  record(report: ShotReport): void {
    const reason = this.whyNotRecord(report);
    if (reason !== undefined) throw new RangeError(reason);
    const { outcome, ship } = report;
    const cell = cellAt(this.rules, report);
    this.shot[cell] = 1;
    this.states[cell] = outcome === "miss" ? MISS : OPEN_HIT;
    if (outcome === "miss") {
      this.#newMisses = true;
      return;
    }
    const struck = ship === undefined ? undefined : this.#name(ship);
    if (struck && ship !== undefined && outcome === "sunk") {
      struck.sunk = true;
      this.sunkShips.add(ship);
    }
    for (const group of this.groups) {
      group.placements = group.placements.filter((placement) =>
        this.#allows(group, placement, cell, struck),
      );
    }
    this.#locateSunkShips();
  }

  #allows(
    group: ShipGroup,
    { cells, neighbours }: IndexedPlacement,
    cell: number,
    struck: ShipGroup | undefined,
  ): boolean {
    const { states } = this;
    if (!covers(cells, cell)) {
      return group !== struck && !(this.rules.noTouch && neighbours.includes(cell));
    }
    if (struck && struck !== group) return false;
    return group.sunk === cells.every((each) => states[each] === OPEN_HIT);
  }

  #name(ship: number): ShipGroup | undefined {
    const known = this.#named.get(ship);
    const unnamed = this.#unnamed.get(this.rules.fleet[ship]?.length ?? 0);
    if (known ?? !unnamed) return known;
    unnamed.count--;
    const group = { ...unnamed, count: 1, named: true };
    this.#named.set(ship, group);
    return group;
  }

  /** One wreck's place may leave another only one, so this goes on until none is left. */
  #locateSunkShips(): void {
    for (const group of this.#named.values()) {
      const [placement] = group.placements;
      if (!group.sunk || group.count === 0 || !placement || group.placements.length > 1) continue;
      group.count = 0;
      this.sunkPlacements.push(placement);
      for (const cell of placement.cells) this.states[cell] = SETTLED;
      if (this.rules.noTouch)
        for (const cell of placement.neighbours) this.states[cell] ||= SETTLED;
      for (const other of this.groups) {
        other.placements = other.placements.filter(({ cells }) =>
          cells.every((cell) => this.states[cell] !== SETTLED),
        );
      }
      this.#locateSunkShips();
    }
  }
}

/** A placement's cells are in order, which rules most of them out at a glance. */
function covers(cells: readonly number[], cell: number): boolean {
  return cell >= (cells[0] ?? 0) && cell <= (cells[cells.length - 1] ?? 0) && cells.includes(cell);
}
