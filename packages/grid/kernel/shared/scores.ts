// AssemblyScript. Scores are from the mover's side. src/search/deepen.ts has the same scale.

/** A win in n plies scores WIN - n, so that a quicker win is a better one. */
export const WIN = 30_000;
/** No evaluation reaches this, and every win does. */
export const DECIDED = 29_000;
export const INFINITE = 32_000;

/**
 * A win's score counts plies from the root. The table stores it as plies from the position itself,
 * because the position may be reached again at another ply.
 */
export function toTable(score: i32, ply: i32): i32 {
  if (abs(score) < DECIDED || abs(score) > WIN) return score;
  return score > 0 ? score + ply : score - ply;
}

export function fromTable(score: i32, ply: i32): i32 {
  return toTable(score, -ply);
}

/** Spreads every bit of a number over the whole word. No two numbers give the same result. */
export function scramble(seed: u64): u64 {
  let word = seed * 0x9e3779b97f4a7c15;
  word ^= word >> 31;
  word *= 0xd6e8feb86659fd93;
  return word ^ (word >> 32);
}
