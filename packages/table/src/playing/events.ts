/** What a subscriber is told. */
export type TableEvent =
  /** Snapshots have changed. `warning` is what the store said when it saved the game. */
  | { readonly type: "changed"; readonly warning: string | undefined }
  /** A computer player could not go on, so the table waits. The game is saved as it stood. */
  | { readonly type: "failed"; readonly error: unknown };

/** A change that brings no warning. */
export const CHANGED: TableEvent = { type: "changed", warning: undefined };

/** The listeners that are told of a table's events. */
export class Subscribers {
  readonly #listeners = new Set<(event: TableEvent) => void>();

  /** Returns a function that ends the subscription. */
  add(listener: (event: TableEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(event: TableEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
