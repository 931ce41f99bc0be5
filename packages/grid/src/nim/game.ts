import { StateGame, stateOf } from "../state-game.js";
import { NimPosition } from "./position.js";
import { viewOf } from "./view.js";

/** The heaps, and who wins. */
export interface NimOptions {
  /** Up to 1,000 heaps with 1,000,000 objects in all; 3, 4 and 5 by default. */
  readonly heaps?: readonly number[] | undefined;
  /** Whoever takes the last object loses, rather than wins. */
  readonly misere?: boolean | undefined;
}

/** Nim. A move is a heap's letter and how many to take: `b2` takes two from the second heap. */
export class NimGame extends StateGame<NimPosition> {
  constructor({ heaps = [3, 4, 5], misere = false }: NimOptions = {}) {
    const total = heaps.reduce((sum, size) => sum + size, 0);
    if (!heaps.every((size) => Number.isInteger(size) && size >= 0))
      throw new RangeError("the heaps must be whole numbers, such as 3,4,5");
    if (total === 0) throw new RangeError("there must be something in the heaps");
    if (heaps.length > 1000 || total > 1e6)
      throw new RangeError("there may be 1,000 heaps with 1,000,000 objects in all");
    super(new NimPosition([...heaps], misere), viewOf);
  }

  /** How many objects each heap has left. */
  heaps(): number[] {
    return [...stateOf(this).heaps];
  }
}
