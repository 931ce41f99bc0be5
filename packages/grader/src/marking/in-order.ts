/**
 * Runs `work` on up to `ahead` items at once, and yields the results in the order of the items. If
 * the caller stops reading, the work that was already started is cancelled. So the results do not
 * depend on how many items ran at once.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  ahead: number,
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
): AsyncGenerator<Result> {
  const stop = new AbortController();
  const begun: Promise<Result>[] = [];
  try {
    for (const item of items) {
      const result = work(item, stop.signal);
      // Node ends the program for a rejection that nobody is awaiting yet, unless it has a handler.
      result.catch(() => undefined);
      begun.push(result);
      // Waits for the oldest, which makes room for the next item.
      if (begun.length >= ahead) yield* begun.splice(0, 1);
    }
    yield* begun;
  } finally {
    stop.abort();
    await Promise.allSettled(begun);
  }
}
