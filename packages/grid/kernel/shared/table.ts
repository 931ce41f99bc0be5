// AssemblyScript. A transposition table for searches to a depth. A bucket has two entries: one for
// the deepest search, and one for the latest. An entry is a position's 64-bit hash and then, in 16
// bits each, a lower and an upper bound on its score, its best move, and the depth searched.
import { fromTable, INFINITE } from "./scores";

const ENTRY_BYTES: usize = 16;
const BUCKET_BYTES: usize = 2 * ENTRY_BYTES;
const LOWER: usize = 8;
const UPPER: usize = 10;
const MOVE: usize = 12;
const DEPTH: usize = 14;

let start: usize = 0;
let allocatedBytes: usize = 0;
let bucketMask: u64 = 0;

/** Empties the table and gives it 2 ** `bits` buckets. A small one is quicker to empty. */
export function resetTable(bits: i32): void {
  const bytes = BUCKET_BYTES << usize(bits);
  if (bytes > allocatedBytes) {
    // Aligned, so that a bucket is never split between two lines of the cache.
    start = (heap.alloc(bytes + BUCKET_BYTES) + BUCKET_BYTES - 1) & ~(BUCKET_BYTES - 1);
    allocatedBytes = bytes;
  }
  bucketMask = (u64(1) << u64(bits)) - 1;
  memory.fill(start, 0, bytes);
}

function bucketOf(hash: u64): usize {
  return start + usize(hash & bucketMask) * BUCKET_BYTES;
}

/** The position's entry, or 0. It must be read before the next `remember`. */
export function find(hash: u64): usize {
  const deepest = bucketOf(hash);
  if (load<u64>(deepest) === hash) return deepest;
  const latest = deepest + ENTRY_BYTES;
  return load<u64>(latest) === hash ? latest : 0;
}

export function lowerOf(entry: usize): i32 {
  return load<i16>(entry, LOWER);
}

export function upperOf(entry: usize): i32 {
  return load<i16>(entry, UPPER);
}

/** The entry's best move, or 0 if none is known. */
export function moveOf(entry: usize): i32 {
  return load<u16>(entry, MOVE);
}

export function depthOf(entry: usize): i32 {
  return load<i16>(entry, DEPTH);
}

/** The score that an entry settles for this window, or INFINITE if it settles none. */
export function knownScore(entry: usize, ply: i32, alpha: i32, beta: i32): i32 {
  const lower = fromTable(lowerOf(entry), ply);
  if (lower >= beta) return lower;
  const upper = fromTable(upperOf(entry), ply);
  return upper <= alpha ? upper : INFINITE;
}

function entryToReplace(hash: u64, depth: i32): usize {
  const deepest = bucketOf(hash);
  const latest = deepest + ENTRY_BYTES;
  if (depth < depthOf(deepest)) return latest;
  store<u64>(latest, load<u64>(deepest));
  store<u64>(latest, load<u64>(deepest, LOWER), LOWER);
  return deepest;
}

/**
 * Keeps a search's result. It is a lower bound if `isAtLeast`, an upper one if `isAtMost`, or both.
 */
export function remember(
  hash: u64,
  depth: i32,
  score: i32,
  isAtLeast: bool,
  isAtMost: bool,
  move: i32,
): void {
  let lower = isAtLeast ? score : -INFINITE;
  let upper = isAtMost ? score : INFINITE;
  let entry = find(hash);
  if (entry === 0) {
    entry = entryToReplace(hash, depth);
  } else {
    if (move === 0) move = moveOf(entry);
    // Keep a much deeper result, rather than replace it with this newer one.
    if (depthOf(entry) > depth + 3) return;
    if (depthOf(entry) === depth) {
      if (!isAtLeast && lowerOf(entry) <= upper) lower = lowerOf(entry);
      if (!isAtMost && upperOf(entry) >= lower) upper = upperOf(entry);
    }
  }
  store<u64>(entry, hash);
  store<i16>(entry, lower, LOWER);
  store<i16>(entry, upper, UPPER);
  store<u16>(entry, move, MOVE);
  store<i16>(entry, depth, DEPTH);
}
