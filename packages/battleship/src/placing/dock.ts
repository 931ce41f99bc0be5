import type { Random } from "@games/core";
import { berthsOf, findBerth, type Berth, type Placement } from "../geometry.js";
import type { Rules } from "../rules.js";
import { pack } from "./packing.js";

/** How much a berth is liked; only the ratios count. */
export type Taste = (berth: Berth) => number;

/** Ships to draw, in all, before giving up on drawing a whole fleet fairly. */
const FAIR_DRAWS = 200_000;
const SEARCHED_BERTHS = 12;

/** A fleet that is being placed, ship by ship in the fleet's order. Placing makes a new dock. */
export class Dock {
  readonly rules: Rules;
  readonly berths: readonly Berth[];
  readonly previous: Dock | undefined;
  #room: readonly Berth[] | null | undefined;

  constructor(rules: Rules, previous?: Dock, berth?: Berth) {
    this.rules = rules;
    this.previous = previous;
    this.berths = previous && berth ? [...previous.berths, berth] : [];
  }

  /** Replays placements that are known to be legal. */
  static of(rules: Rules, placements: readonly Placement[]): Dock {
    return placements.reduce((dock, placement) => dock.with(placement), new Dock(rules));
  }

  /** The length of the ship to place next, or 0 when all are placed. */
  get nextLength(): number {
    return this.rules.fleet[this.berths.length]?.length ?? 0;
  }

  with(placement: Placement): Dock {
    const berth = findBerth(this.rules, placement, this.nextLength);
    if (!berth) throw new RangeError("that ship is not on the board");
    return new Dock(this.rules, this, berth);
  }

  hasRoom(): boolean {
    return this.#roomForRest() !== null;
  }

  /** Where the next ship could lie, if the rest are left out of account. */
  openBerths(): Berth[] {
    const claimed = this.#claimed();
    return berthsOf(this.rules, this.nextLength).filter(({ cells }) =>
      cells.every((cell) => !claimed[cell]),
    );
  }

  /** Places `count` more ships at random. Without a taste, every whole legal fleet is as likely. */
  draw(random: Random, count: number, taste?: Taste): Dock {
    const target = Math.min(this.rules.fleet.length, this.berths.length + count);
    const fair = this.#drawWholeFleet(random, taste);
    let dock: Dock = this; // eslint-disable-line @typescript-eslint/no-this-alias -- the first of a chain
    while (dock.berths.length < target) {
      const berth = fair?.[dock.berths.length - this.berths.length];
      const next: Dock | undefined = berth && dock.#isOpen(berth) ? dock.with(berth) : undefined;
      dock = next?.hasRoom() ? next : dock.#drawTightly(random);
    }
    return dock;
  }

  /** One way to place the rest. The last dock's way is kept, so a legal move always remains. */
  #roomForRest(): readonly Berth[] | null {
    if (this.#room !== undefined) return this.#room;
    const lengths = this.rules.fleet.slice(this.berths.length).map(({ length }) => length);
    const packed = pack(this.rules, lengths, this.berths);
    if (typeof packed !== "string") return (this.#room = packed);
    const inherited = packed === "undecided" && this.previous ? this.previous.#roomForRest() : null;
    const last = this.berths.at(-1)?.cells.join();
    const used = inherited?.findIndex(({ cells }) => cells.join() === last) ?? -1;
    return (this.#room = inherited && used !== -1 ? inherited.toSpliced(used, 1) : null);
  }

  #claim(claimed: Uint8Array, { cells, halo }: Berth): void {
    for (const cell of cells) claimed[cell] = 1;
    if (this.rules.noTouch) for (const cell of halo) claimed[cell] = 1;
  }

  #claimed(): Uint8Array {
    const claimed = new Uint8Array(this.rules.width * this.rules.height);
    for (const berth of this.berths) this.#claim(claimed, berth);
    return claimed;
  }

  #isOpen({ cells }: Berth): boolean {
    const claimed = this.#claimed();
    return cells.every((cell) => !claimed[cell]);
  }

  /** Starts over at any clash: drawing only the one ship again would favour some fleets. */
  #drawWholeFleet(random: Random, taste: Taste | undefined): Berth[] | undefined {
    const lengths = this.rules.fleet.slice(this.berths.length).map(({ length }) => length);
    const start = this.#claimed();
    const drawers = new Map(
      [...new Set(lengths)].map((length) => {
        const open = berthsOf(this.rules, length).filter(({ cells }) =>
          cells.every((cell) => !start[cell]),
        );
        return [length, drawer(open, random, taste)];
      }),
    );
    const claimed = start.slice();
    let drawn: Berth[] = [];
    for (let draws = 0; draws < FAIR_DRAWS && drawn.length < lengths.length; draws++) {
      const berth = drawers.get(lengths[drawn.length] ?? 0)?.();
      if (berth?.cells.every((cell) => !claimed[cell])) {
        this.#claim(claimed, berth);
        drawn.push(berth);
      } else {
        claimed.set(start);
        drawn = [];
      }
    }
    return drawn.length === lengths.length ? drawn : undefined;
  }

  #drawTightly(random: Random): Dock {
    for (const berth of random.shuffle(this.openBerths()).slice(0, SEARCHED_BERTHS)) {
      const next = this.with(berth);
      if (next.hasRoom()) return next;
    }
    const sure = this.#roomForRest()?.filter(({ cells }) => cells.length === this.nextLength);
    if (!sure) throw new RangeError("there is no room for the rest of the fleet");
    return this.with(random.pick(sure));
  }
}

function drawer(
  berths: readonly Berth[],
  random: Random,
  taste: Taste | undefined,
): () => Berth | undefined {
  if (!taste || berths.length === 0)
    return () => berths[Math.floor(random.float() * berths.length)];
  let total = 0;
  const ends = berths.map((berth) => (total += taste(berth)));
  return () => {
    const mark = random.float() * total;
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) > mark) high = middle;
      else low = middle + 1;
    }
    return berths[low];
  };
}
