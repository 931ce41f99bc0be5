// AssemblyScript. An evaluation that is a sum of terms, each with a weight that has been learnt.
// A build with FITTING also keeps the terms of the last evaluation, so that it can learn from them.
import { blend, phased } from "./phases";

const MOST_TERMS = 40_000;
const MOST_TERMS_AT_ONCE = 1024;
const WEIGHTS = changetype<StaticArray<i32>>(memory.data(4 * MOST_TERMS));

/** Pairs of a term and how often it counted: the count for side 0 minus the count for side 1. */
const USED = new StaticArray<i32>(FITTING ? 2 * MOST_TERMS_AT_ONCE : 0);
let usedLength = 0;
let earliness: f64 = 0;
/**
 * Which way each weight must change to lessen the errors. A term's early weight is at index 2 *
 * term, and its late weight is next.
 */
const GRADIENTS = new StaticArray<f64>(FITTING ? 2 * MOST_TERMS : 0);

export function setWeight(term: i32, early: i32, late: i32): void {
  WEIGHTS[term] = phased(early, late);
}

function noteUse(side: i32, term: i32, count: i32): void {
  USED[usedLength++] = term;
  USED[usedLength++] = side === 0 ? count : -count;
}

/** A term's weight, when it counts for side 0 or 1. */
export function weigh(side: i32, term: i32): i32 {
  if (FITTING) noteUse(side, term, 1);
  return WEIGHTS[term];
}

export function weighEach(side: i32, term: i32, count: i32): i32 {
  if (FITTING) noteUse(side, term, count);
  return count * WEIGHTS[term];
}

/** Ends an evaluation. The arguments are those of `blend`. */
export function blendTerms(total: i32, phase: i32, opening: i32): i32 {
  if (FITTING) earliness = f64(phase) / f64(opening);
  return blend(total, phase, opening);
}

/**
 * Adds to the gradient of each term of the last evaluation. `error` is how much too low that
 * evaluation was for side 0.
 */
export function addError(error: f64): void {
  for (let at = 0; at < usedLength; at += 2) {
    const share = error * f64(USED[at + 1]);
    GRADIENTS[2 * USED[at]] += share * earliness;
    GRADIENTS[2 * USED[at] + 1] += share * (1 - earliness);
  }
  usedLength = 0;
}

/** Reads an entry of GRADIENTS, and empties it. */
export function takeGradient(index: i32): f64 {
  const gradient = GRADIENTS[index];
  GRADIENTS[index] = 0;
  return gradient;
}
