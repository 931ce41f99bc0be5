import { randomInt } from "node:crypto";

/**
 * The widest range that `randomInt` allows. With fewer seeds, a guest could try them all and so
 * find a hidden fleet.
 */
const SEEDS = 2 ** 48 - 1;

export const freshSeed = (): number => randomInt(SEEDS);
