import type { Random } from "@games/core";
import type { Placement } from "../geometry.js";
import type { Rules } from "../rules.js";
import { pack } from "./packing.js";
import { findPlacement, placementsOf, type IndexedPlacement, type Prior } from "./placements.js";
import { createSampler, type Sampler } from "./sampler.js";

/** How many ships are drawn, in all, before giving up on drawing a whole fleet at once. */
const MOST_DRAWS = 200_000;
/** On a crowded board, how many random placements of a ship are tried before a known good one. */
const PLACEMENTS_TO_TRY = 12;

/** One way to place all the ships that are left, in any order, or "none" if no way is known. */
type Completion = readonly IndexedPlacement[] | "none";

function avoids({ cells }: IndexedPlacement, blocked: Uint8Array): boolean {
  for (const cell of cells) {
    if (blocked[cell]) return false;
  }
  return true;
}

/** A fleet that is being placed, ship by ship in the fleet's order. Placing makes a new layout. */
export class FleetLayout {
  readonly rules: Rules;
  readonly placements: readonly IndexedPlacement[];
  readonly #previous: FleetLayout | undefined;
  #cachedCompletion: Completion | undefined;

  constructor(rules: Rules, previous?: FleetLayout, added?: IndexedPlacement) {
    this.rules = rules;
    this.#previous = previous;
    this.placements = previous && added ? [...previous.placements, added] : [];
  }

  /** Replays placements that are known to be legal. */
  static of(rules: Rules, placements: readonly Placement[]): FleetLayout {
    let layout = new FleetLayout(rules);
    for (const placement of placements) layout = layout.with(placement);
    return layout;
  }

  /** The length of the ship to place next, or 0 when all are placed. */
  get nextLength(): number {
    return this.rules.fleet[this.placements.length]?.length ?? 0;
  }

  /** A new layout with the next ship added. The caller must check for overlaps. */
  with(placement: Placement): FleetLayout {
    const added = findPlacement(this.rules, placement, this.nextLength);
    if (!added) throw new RangeError("that ship is not on the board");
    return new FleetLayout(this.rules, this, added);
  }

  /** Whether a way is known to place the rest of the fleet. */
  hasRoom(): boolean {
    return this.#completion() !== "none";
  }

  /** Where the next ship could lie, even if that leaves no room for the ships after it. */
  openPlacements(): IndexedPlacement[] {
    const blocked = this.#blockedCells();
    return placementsOf(this.rules, this.nextLength).filter((each) => avoids(each, blocked));
  }

  /** Places `count` more ships at random. Without a prior, all legal fleets are equally likely. */
  draw(random: Random, count: number, prior?: Prior): FleetLayout {
    const shipsToPlace = Math.min(count, this.rules.fleet.length - this.placements.length);
    const drawn = this.#drawRemainingShips(random, prior);
    let layout: FleetLayout = this; // eslint-disable-line @typescript-eslint/no-this-alias -- the first of a chain
    for (let ship = 0; ship < shipsToPlace; ship++) {
      layout = layout.#placeNextShip(random, drawn?.[ship]);
    }
    return layout;
  }

  #remainingLengths(): number[] {
    return this.rules.fleet.slice(this.placements.length).map(({ length }) => length);
  }

  #completion(): Completion {
    this.#cachedCompletion ??= this.#findCompletion();
    return this.#cachedCompletion;
  }

  #findCompletion(): Completion {
    const packed = pack(this.rules, this.#remainingLengths(), this.placements);
    if (packed === "impossible") return "none";
    if (packed === "undecided") return this.#inheritCompletion();
    return packed;
  }

  /**
   * Reuses the previous layout's completion when the search runs out of steps. If the last ship was
   * put where that completion had one, the rest of it still fits. So there is always a legal move.
   */
  #inheritCompletion(): Completion {
    if (!this.#previous) return "none";
    const inherited = this.#previous.#completion();
    if (inherited === "none") return "none";
    const lastCells = this.placements.at(-1)?.cells.join();
    const used = inherited.findIndex(({ cells }) => cells.join() === lastCells);
    return used === -1 ? "none" : inherited.toSpliced(used, 1);
  }

  #block(blocked: Uint8Array, { cells, neighbours }: IndexedPlacement): void {
    for (const cell of cells) blocked[cell] = 1;
    if (!this.rules.noTouch) return;
    for (const cell of neighbours) blocked[cell] = 1;
  }

  /** 1 for each cell that no further ship may cover. */
  #blockedCells(): Uint8Array {
    const blocked = new Uint8Array(this.rules.width * this.rules.height);
    for (const placement of this.placements) this.#block(blocked, placement);
    return blocked;
  }

  /**
   * Draws placements for all the ships that are left. If two clash, it starts again from the first,
   * because drawing only one ship again would make some fleets likelier than others.
   */
  #drawRemainingShips(random: Random, prior: Prior | undefined): IndexedPlacement[] | undefined {
    const lengths = this.#remainingLengths();
    const blockedAtStart = this.#blockedCells();
    const samplersByLength = new Map<number, Sampler>();
    for (const length of new Set(lengths)) {
      const open = placementsOf(this.rules, length).filter((each) => avoids(each, blockedAtStart));
      samplersByLength.set(length, createSampler(open, random, prior));
    }
    const samplers = lengths.map((length) => samplersByLength.get(length));

    const blocked = blockedAtStart.slice();
    let drawn: IndexedPlacement[] = [];
    for (let draws = 0; draws < MOST_DRAWS && drawn.length < lengths.length; draws++) {
      const sample = samplers[drawn.length];
      const placement = sample?.();
      if (placement && avoids(placement, blocked)) {
        this.#block(blocked, placement);
        drawn.push(placement);
      } else {
        blocked.set(blockedAtStart);
        drawn = [];
      }
    }
    return drawn.length === lengths.length ? drawn : undefined;
  }

  /**
   * Places the next ship at `preferred` if that leaves room for the rest, or else somewhere that
   * does.
   */
  #placeNextShip(random: Random, preferred: IndexedPlacement | undefined): FleetLayout {
    if (preferred && avoids(preferred, this.#blockedCells())) {
      const next = this.with(preferred);
      if (next.hasRoom()) return next;
    }
    for (const placement of random.shuffle(this.openPlacements()).slice(0, PLACEMENTS_TO_TRY)) {
      const next = this.with(placement);
      if (next.hasRoom()) return next;
    }
    const completion = this.#completion();
    if (completion === "none") throw new RangeError("there is no room for the rest of the fleet");
    const knownGood = completion.filter(({ cells }) => cells.length === this.nextLength);
    return this.with(random.pick(knownGood));
  }
}
