/** What a subscriber is told. */
export type TableEvent =
  /** Snapshots have changed. `warning` is the store's. */
  | { readonly type: "changed"; readonly warning: string | undefined }
  /** A computer player could not go on, so the table waits. The game is saved as it stood. */
  | { readonly type: "failed"; readonly error: unknown };
