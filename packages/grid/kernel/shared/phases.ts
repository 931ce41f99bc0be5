// AssemblyScript. A weight has two values: one for early in the game and one for late. Both are
// packed into one number, so that one addition sums both. An evaluation then blends the two sums,
// by how far the game has gone.

export function phased(early: i32, late: i32): i32 {
  return (late << 16) + early;
}

/** Mixes the early and the late score. `phase` runs from `opening` at the start down to 0. */
export function blend(total: i32, phase: i32, opening: i32): i32 {
  const early = i32(i16(total));
  const late = (total + 0x8000) >> 16;
  return (early * phase + late * (opening - phase)) / opening;
}
