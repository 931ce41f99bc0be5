import { randomInt } from "node:crypto";

/** The most that `randomInt` gives. A guest must not be able to try every seed of a hidden fleet. */
const SEEDS = 2 ** 48 - 1;

export const freshSeed = (): number => randomInt(SEEDS);
