// AssemblyScript. The transposition table, which remembers positions that have been searched. Each
// bucket has two entries: one for the search that cost most, and one for the latest.
//
// No two 49-bit keys have the same hash. A bucket's index and an entry's check together hold all
// the bits of the hash, so a hit is never a different position.
//
// An entry is a u32 check, and then four bytes: lower bound, upper bound, unused, work.

const TABLE_START: usize = 1 << 16;
const BUCKET_BYTES: usize = 16;
const KEY_BITS = 49;
const KEY_MASK: u64 = (u64(1) << 49) - 1;
const MULTIPLIER: u64 = 0x13c6ef372fe95;
const BIAS = 32;

let indexShift: u64 = 0;
let tableBytes: usize = 0;

/** `bits` is from 17 to 26. False when there is not enough memory. */
export function allocate(bits: i32): bool {
  indexShift = KEY_BITS - bits;
  tableBytes = BUCKET_BYTES << usize(bits);
  return memory.grow(i32((TABLE_START + tableBytes) >> 16) - memory.size()) >= 0;
}

export function clear(): void {
  memory.fill(TABLE_START, 0, tableBytes);
}

export function hashOf(key: u64): u64 {
  return (key * MULTIPLIER) & KEY_MASK;
}

function bucketOf(hash: u64): usize {
  return TABLE_START + usize(hash >> indexShift) * BUCKET_BYTES;
}

/**
 * What is known of a position, or 0. Free of branches, so that several cache misses can overlap.
 */
export function lookUp(hash: u64): u32 {
  const bucket = bucketOf(hash);
  const costly = load<u32>(bucket, 4) & -u32(load<u32>(bucket) === u32(hash));
  const latest = load<u32>(bucket, 12) & -u32(load<u32>(bucket, 8) === u32(hash));
  return costly | latest;
}

// Both bounds are stored so that 0 means "nothing known".
export function lowerBound(entry: u32): i32 {
  return i32(entry & 255) - BIAS;
}

export function upperBound(entry: u32): i32 {
  return BIAS - i32((entry >> 8) & 255);
}

export function remember(hash: u64, lower: i32, upper: i32, nodes: u64): void {
  const bucket = bucketOf(hash);
  const work = u32(64 - clz(nodes));
  const data = u32(lower + BIAS) | (u32(BIAS - upper) << 8) | (work << 24);
  const entry = (u64(data) << 32) | u64(u32(hash));
  const costly = load<u64>(bucket);
  if (u32(costly) === u32(hash)) {
    store<u64>(bucket, entry);
  } else if (work >= u32(costly >> 56)) {
    store<u64>(bucket, entry);
    store<u64>(bucket, costly, 8);
  } else {
    store<u64>(bucket, entry, 8);
  }
}
