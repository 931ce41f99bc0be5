import type { Pool } from "./pool.js";

/** Imports the pool only now, so that a game's first board does not wait for it. */
export async function startPool(threads: number): Promise<Pool> {
  const { Pool } = await import("./pool.js");
  return new Pool(threads);
}
