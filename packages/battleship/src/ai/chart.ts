/** What a shooter knows of the enemy's board, and what follows from it for each ship alone. */
import type { ShotReport } from "../board.js";
import { placementsOf, cellAt, cellName, whyOffBoard, type IndexedPlacement } from "../geometry.js";
import type { Rules } from "../rules.js";

export const UNKNOWN = 0;
const MISS = 1;
/** A hit that may belong to a ship afloat, or to one of several sunk ships. */
export const OPEN_HIT = 2;
/** Part of a sunk ship whose place is certain, or the water that the rules put around one. */
const SETTLED = 3;

/** Ships that nothing tells apart: one that has been named, or all the unnamed of a length. */
export interface Squad {
  readonly length: number;
  count: number;
  readonly named: boolean;
  sunk: boolean;
  /** The placements that one of them could have, whatever the other ships do. */
  placements: readonly IndexedPlacement[];
}

export class Chart {
  readonly rules: Rules;
  readonly marks: Uint8Array;
  /** Whether each cell was shot: settled water was not. */
  readonly shot: Uint8Array;
  /** The sunk ships whose place is certain. They are in no squad any more. */
  readonly wrecks: IndexedPlacement[] = [];
  readonly sunkShips = new Set<number>();
  readonly #unnamed = new Map<number, Squad>();
  readonly #named = new Map<number, Squad>();
  /** Misses are applied in one go when the squads are next read, so a long game replays quickly. */
  #newMisses = false;

  constructor(rules: Rules, reports: readonly ShotReport[] = []) {
    this.rules = rules;
    this.marks = new Uint8Array(rules.width * rules.height);
    this.shot = new Uint8Array(this.marks.length);
    for (const { length } of rules.fleet) {
      const squad = this.#unnamed.get(length);
      if (squad) squad.count++;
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

  get squads(): Squad[] {
    const squads = [...this.#named.values(), ...this.#unnamed.values()].filter(
      ({ count }) => count > 0,
    );
    if (this.#newMisses) {
      const isMiss = (cell: number): boolean => this.marks[cell] === MISS;
      for (const squad of squads)
        squad.placements = squad.placements.filter(({ cells }) => !cells.some(isMiss));
      this.#newMisses = false;
    }
    return squads;
  }

  get openHits(): number[] {
    const hits: number[] = [];
    for (let cell = 0; cell < this.marks.length; cell++)
      if (this.marks[cell] === OPEN_HIT) hits.push(cell);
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
    this.marks[cell] = outcome === "miss" ? MISS : OPEN_HIT;
    if (outcome === "miss") {
      this.#newMisses = true;
      return;
    }
    const struck = ship === undefined ? undefined : this.#name(ship);
    if (struck && ship !== undefined && outcome === "sunk") {
      struck.sunk = true;
      this.sunkShips.add(ship);
    }
    for (const squad of this.squads) {
      squad.placements = squad.placements.filter((placement) =>
        this.#allows(squad, placement, cell, struck),
      );
    }
    this.#settleWrecks();
  }

  #allows(
    squad: Squad,
    { cells, neighbours }: IndexedPlacement,
    cell: number,
    struck: Squad | undefined,
  ): boolean {
    const { marks } = this;
    if (!covers(cells, cell)) {
      return squad !== struck && !(this.rules.noTouch && neighbours.includes(cell));
    }
    if (struck && struck !== squad) return false;
    return squad.sunk === cells.every((each) => marks[each] === OPEN_HIT);
  }

  #name(ship: number): Squad | undefined {
    const known = this.#named.get(ship);
    const unnamed = this.#unnamed.get(this.rules.fleet[ship]?.length ?? 0);
    if (known ?? !unnamed) return known;
    unnamed.count--;
    const squad = { ...unnamed, count: 1, named: true };
    this.#named.set(ship, squad);
    return squad;
  }

  /** One wreck's place may leave another only one, so this goes on until none is left. */
  #settleWrecks(): void {
    for (const squad of this.#named.values()) {
      const [placement] = squad.placements;
      if (!squad.sunk || squad.count === 0 || !placement || squad.placements.length > 1) continue;
      squad.count = 0;
      this.wrecks.push(placement);
      for (const cell of placement.cells) this.marks[cell] = SETTLED;
      if (this.rules.noTouch) for (const cell of placement.neighbours) this.marks[cell] ||= SETTLED;
      for (const other of this.squads) {
        other.placements = other.placements.filter(({ cells }) =>
          cells.every((cell) => this.marks[cell] !== SETTLED),
        );
      }
      this.#settleWrecks();
    }
  }
}

/** A placement's cells are in order, which rules most of them out at a glance. */
function covers(cells: readonly number[], cell: number): boolean {
  return cell >= (cells[0] ?? 0) && cell <= (cells[cells.length - 1] ?? 0) && cells.includes(cell);
}
