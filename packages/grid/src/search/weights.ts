/** Giving a kernel the learnt weights of its evaluation. */
import { itemAt } from "@games/core";
import { decodeBase64 } from "./kernel.js";

/** From `kernel/shared/weights.ts`. */
export interface WeightExports {
  setWeight(term: number, early: number, late: number): void;
}

/** An early and a late weight for each term. */
export type Weights = Int8Array | Int16Array;

export function setWeights(kernel: WeightExports, weights: Weights): void {
  for (let term = 0; 2 * term < weights.length; term++) {
    kernel.setWeight(term, itemAt(weights, 2 * term), itemAt(weights, 2 * term + 1));
  }
}

/** For weights of two bytes each, the low one first. */
export function decodeWideWeights(base64: string): Int16Array {
  const bytes = new DataView(decodeBase64(base64).buffer);
  return Int16Array.from({ length: bytes.byteLength / 2 }, (_, at) => bytes.getInt16(2 * at, true));
}
