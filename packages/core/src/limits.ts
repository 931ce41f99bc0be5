/** What ends a search early. Budgets count nodes, not time, so a seed plays alike on any machine. */
export interface SearchLimits {
  /** The most positions to visit. */
  readonly maxNodes?: number | undefined;
  /** Polled during the search: an `AbortSignal` cannot fire inside a synchronous loop. */
  readonly shouldStop?: (() => boolean) | undefined;
}
