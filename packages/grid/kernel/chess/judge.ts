// AssemblyScript. The evaluation as the search uses it. Results are cached, and for a weaker level
// an error is added on purpose.
import { scramble } from "../shared/scores";
import { hash, quietPlies } from "./board";
import { evaluate } from "./evaluate";

const CACHE_SIZE = 1 << 16;
const SCORE_BITS: u64 = 0xffff;
/**
 * An entry is a position's key, with the low 16 bits replaced by its evaluation. Those bits need
 * not be stored, because they are the entry's index.
 */
const CACHE = new StaticArray<u64>(CACHE_SIZE);

let misjudgement = 0;
let misjudgementSeed: u64 = 0;

/** Makes the evaluation wrong by up to `most`, and always the same for one position. */
export function setMisjudgement(most: i32, seed: i32): void {
  misjudgement = most;
  misjudgementSeed = u64(seed);
}

function evaluateOnce(): i32 {
  const key = hash + u64(quietPlies);
  const at = i32(key & SCORE_BITS);
  if ((CACHE[at] ^ key) <= SCORE_BITS) return i32(i16(CACHE[at]));
  const score = evaluate();
  CACHE[at] = (key & ~SCORE_BITS) | (u64(score) & SCORE_BITS);
  return score;
}

export function judge(): i32 {
  if (misjudgement === 0) return evaluateOnce();
  // The difference of two draws, so that small errors are common and large ones rare.
  const draws = scramble(hash ^ misjudgementSeed);
  const error = i32(draws & 1023) - i32((draws >> 10) & 1023);
  return evaluateOnce() + (error * misjudgement) / 1024;
}
