/** Sets of up to 32 cells, as the bits of a number. */

/** The numbers of the bits that are set, the lowest first. */
export function bitsOf(word: number): number[] {
  const bits: number[] = [];
  let rest = word;
  while (rest !== 0) {
    const lowest = rest & -rest;
    bits.push(31 - Math.clz32(lowest));
    rest ^= lowest;
  }
  return bits;
}
