import { SetUpError, StateGame } from "@games/core";
import { newOfSameClass } from "../instances.js";
import { NimPosition, positionOf } from "./position.js";
import { viewOf } from "./view.js";

/** The heaps, and who wins. */
export interface NimOptions {
  /** Up to 1,000 heaps with 1,000,000 objects in all; 3, 4 and 5 by default. */
  readonly heaps?: readonly number[] | undefined;
  /** Whoever takes the last object loses, rather than wins. */
  readonly misere?: boolean | undefined;
}

const MOST_HEAPS = 1000;
const MOST_OBJECTS = 1_000_000;

function checkHeaps(heaps: readonly number[]): void {
  if (!heaps.every((size) => Number.isInteger(size) && size >= 0)) {
    throw new SetUpError("bad-option", "the heaps must be whole numbers, such as 3,4,5");
  }
  const total = heaps.reduce((sum, size) => sum + size, 0);
  if (total === 0) throw new SetUpError("bad-option", "there must be something in the heaps");
  if (heaps.length > MOST_HEAPS || total > MOST_OBJECTS) {
    throw new SetUpError("bad-option", "there may be 1,000 heaps with 1,000,000 objects in all");
  }
}

/** Nim. A move is a heap's letter and how many to take: `b2` takes two from the second heap. */
export class NimGame extends StateGame {
  /** Throws a `SetUpError` for heaps that make no game. */
  constructor({ heaps = [3, 4, 5], misere = false }: NimOptions = {}) {
    checkHeaps(heaps);
    super(new NimPosition([...heaps], misere), (state) => viewOf(state as NimPosition));
  }

  /** How many objects each heap has left. */
  heaps(): number[] {
    return [...positionOf(this).heaps];
  }

  /** Calls the constructor without arguments. */
  protected override createForClone(): this {
    return newOfSameClass(this);
  }
}
