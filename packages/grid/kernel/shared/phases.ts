// AssemblyScript. A worth early in the game and one late in it, held in one number so that both add
// up at once. An evaluation blends the two sums by how far the game has gone.

export function phased(early: i32, late: i32): i32 {
  return (late << 16) + early;
}

/** `phase` runs from `opening` at the start down to 0. */
export function blend(worth: i32, phase: i32, opening: i32): i32 {
  const early = i32(i16(worth));
  const late = (worth + 0x8000) >> 16;
  return (early * phase + late * (opening - phase)) / opening;
}
