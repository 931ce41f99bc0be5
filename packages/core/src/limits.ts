import { SetUpError } from "./set-up-error.js";

/**
 * What ends a search early. Budgets count nodes, not time, so a seed plays alike on any machine.
 */
export interface SearchLimits {
  /** The most positions to visit. */
  readonly maxNodes?: number | undefined;
  /** Polled during the search: an `AbortSignal` cannot fire inside a synchronous loop. */
  readonly shouldStop?: (() => boolean) | undefined;
}

/** Throws if a limit is NaN. No count is ever greater than NaN, so the search would never end. */
export function refuseNaN(limits: Readonly<Record<string, number | undefined>>): void {
  for (const [name, limit] of Object.entries(limits)) {
    if (Number.isNaN(limit)) throw new SetUpError("bad-limit", `${name} must be a number, not NaN`);
  }
}
