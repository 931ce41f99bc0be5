// AssemblyScript. Late moves are seldom best, so they are first searched less deeply.

const SIZE = 64;
const REDUCTIONS = new StaticArray<u8>(SIZE * SIZE);

/** A rough logarithm to base 2, linear between powers of 2. It is the same on every machine. */
function roughLog(value: i32): f64 {
  const whole = 31 - clz(value);
  return f64(whole) + f64(value) / f64(1 << whole) - 1;
}

for (let depth = 1; depth < SIZE; depth++) {
  for (let tried = 1; tried < SIZE; tried++) {
    REDUCTIONS[depth * SIZE + tried] = u8(0.7 + (roughLog(depth) * roughLog(tried)) / 4.8);
  }
}

/** By how many plies to reduce the search of a move that comes after `tried` others. */
export function lateMoveReduction(depth: i32, tried: i32): i32 {
  return REDUCTIONS[min(depth, SIZE - 1) * SIZE + min(tried, SIZE - 1)];
}
