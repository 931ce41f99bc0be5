import type { Random } from "@games/core";
import type { Placement } from "../geometry.js";
import type { Rules } from "../rules.js";
import { pack } from "./packing.js";
import { placementsOf, findPlacement, type IndexedPlacement, type Prior } from "./placements.js";
import { drawer } from "./sampler.js";

/** Ships to draw, in all, before giving up on drawing a whole fleet fairly. */
const FAIR_DRAWS = 200_000;
const SEARCHED_PLACEMENTS = 12;

/** A fleet that is being placed, ship by ship in the fleet's order. Placing makes a new layout. */
export class FleetLayout {
  readonly rules: Rules;
  readonly placements: readonly IndexedPlacement[];
  readonly previous: FleetLayout | undefined;
  #room: readonly IndexedPlacement[] | null | undefined;

  constructor(rules: Rules, previous?: FleetLayout, placement?: IndexedPlacement) {
    this.rules = rules;
    this.previous = previous;
    this.placements = previous && placement ? [...previous.placements, placement] : [];
  }

  /** Replays placements that are known to be legal. */
  static of(rules: Rules, placements: readonly Placement[]): FleetLayout {
    return placements.reduce((layout, placement) => layout.with(placement), new FleetLayout(rules));
  }

  /** The length of the ship to place next, or 0 when all are placed. */
  get nextLength(): number {
    return this.rules.fleet[this.placements.length]?.length ?? 0;
  }

  with(next: Placement): FleetLayout {
    const placement = findPlacement(this.rules, next, this.nextLength);
    if (!placement) throw new RangeError("that ship is not on the board");
    return new FleetLayout(this.rules, this, placement);
  }

  hasRoom(): boolean {
    return this.#roomForRest() !== null;
  }

  /** Where the next ship could lie, if the rest are left out of account. */
  openPlacements(): IndexedPlacement[] {
    const claimed = this.#claimed();
    return placementsOf(this.rules, this.nextLength).filter(({ cells }) =>
      cells.every((cell) => !claimed[cell]),
    );
  }

  /** Places `count` more ships at random. Without a prior, every whole legal fleet is as likely. */
  draw(random: Random, count: number, prior?: Prior): FleetLayout {
    const target = Math.min(this.rules.fleet.length, this.placements.length + count);
    const fair = this.#drawWholeFleet(random, prior);
    let layout: FleetLayout = this; // eslint-disable-line @typescript-eslint/no-this-alias -- the first of a chain
    while (layout.placements.length < target) {
      const placement = fair?.[layout.placements.length - this.placements.length];
      const next: FleetLayout | undefined =
        placement && layout.#isOpen(placement) ? layout.with(placement) : undefined;
      layout = next?.hasRoom() ? next : layout.#drawTightly(random);
    }
    return layout;
  }

  /** One way to place the rest. The last layout's way is kept, so a legal move always remains. */
  #roomForRest(): readonly IndexedPlacement[] | null {
    if (this.#room !== undefined) return this.#room;
    const lengths = this.rules.fleet.slice(this.placements.length).map(({ length }) => length);
    const packed = pack(this.rules, lengths, this.placements);
    if (typeof packed !== "string") return (this.#room = packed);
    const inherited = packed === "undecided" && this.previous ? this.previous.#roomForRest() : null;
    const last = this.placements.at(-1)?.cells.join();
    const used = inherited?.findIndex(({ cells }) => cells.join() === last) ?? -1;
    return (this.#room = inherited && used !== -1 ? inherited.toSpliced(used, 1) : null);
  }

  #claim(claimed: Uint8Array, { cells, neighbours }: IndexedPlacement): void {
    for (const cell of cells) claimed[cell] = 1;
    if (this.rules.noTouch) for (const cell of neighbours) claimed[cell] = 1;
  }

  #claimed(): Uint8Array {
    const claimed = new Uint8Array(this.rules.width * this.rules.height);
    for (const placement of this.placements) this.#claim(claimed, placement);
    return claimed;
  }

  #isOpen({ cells }: IndexedPlacement): boolean {
    const claimed = this.#claimed();
    return cells.every((cell) => !claimed[cell]);
  }

  /** Starts over at any clash: drawing only the one ship again would favour some fleets. */
  #drawWholeFleet(random: Random, prior: Prior | undefined): IndexedPlacement[] | undefined {
    const lengths = this.rules.fleet.slice(this.placements.length).map(({ length }) => length);
    const start = this.#claimed();
    const drawers = new Map(
      [...new Set(lengths)].map((length) => {
        const open = placementsOf(this.rules, length).filter(({ cells }) =>
          cells.every((cell) => !start[cell]),
        );
        return [length, drawer(open, random, prior)];
      }),
    );
    const claimed = start.slice();
    let drawn: IndexedPlacement[] = [];
    for (let draws = 0; draws < FAIR_DRAWS && drawn.length < lengths.length; draws++) {
      const placement = drawers.get(lengths[drawn.length] ?? 0)?.();
      if (placement?.cells.every((cell) => !claimed[cell])) {
        this.#claim(claimed, placement);
        drawn.push(placement);
      } else {
        claimed.set(start);
        drawn = [];
      }
    }
    return drawn.length === lengths.length ? drawn : undefined;
  }

  #drawTightly(random: Random): FleetLayout {
    for (const placement of random.shuffle(this.openPlacements()).slice(0, SEARCHED_PLACEMENTS)) {
      const next = this.with(placement);
      if (next.hasRoom()) return next;
    }
    const sure = this.#roomForRest()?.filter(({ cells }) => cells.length === this.nextLength);
    if (!sure) throw new RangeError("there is no room for the rest of the fleet");
    return this.with(random.pick(sure));
  }
}
