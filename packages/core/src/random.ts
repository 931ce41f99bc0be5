import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A seeded source of chance. */
export interface Random {
  /** A whole number from 0 to `count - 1`. */
  int(count: number): number;
  /** From 0 up to, but not including, 1. */
  float(): number;
  /** Throws for an empty list. */
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

/**
 * One salt for each of the four words of the generator's state. The values are digits of pi, but
 * any four would do.
 */
const SALTS = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
/** The multiplier of MurmurHash3, which carries each bit into all the higher ones. */
const MIXER = 0x85ebca6b;

/**
 * Hashes the seed into 32 bits. Without this, seeds 1, 2 and 3 would start with nearly equal draws.
 */
function hash(text: string, salt: number): number {
  // Two more rounds mix the last characters as well as the first.
  const padded = `${text}\0\0`;
  let state = salt;
  for (let at = 0; at < padded.length; at++) {
    state = Math.imul(state ^ padded.charCodeAt(at), MIXER);
    state ^= state >>> 15;
  }
  return state;
}

/**
 * Makes a random generator. The same seed gives the same draws on any machine. A seed can have
 * several parts: `createRandom(7, "deal")` and `createRandom(7, "move")` are independent.
 */
export function createRandom(...seed: (number | string)[]): Random {
  const text = JSON.stringify(seed);
  const generator = xoroshiro128plusFromState(SALTS.map((salt) => hash(text, salt)));
  const int = (count: number): number => {
    if (!(Number.isSafeInteger(count) && count > 0)) {
      throw new RangeError(`cannot choose among ${count} things`);
    }
    return uniformInt(generator, 0, count - 1);
  };
  return {
    int,
    float: () => (generator.next() >>> 0) / 2 ** 32,
    pick: <T>(items: readonly T[]) => items[int(items.length)] as T,
    shuffle<T>(items: readonly T[]) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
      }
      return shuffled;
    },
  };
}
