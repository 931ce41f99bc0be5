import { itemAt } from "@games/core";

/** A random number of 32 bits. */
export function freshSeed(): number {
  const drawn = crypto.getRandomValues(new Uint32Array(1));
  return itemAt(drawn, 0);
}
