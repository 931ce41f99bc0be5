/**
 * Works on several items at once, and gives the results in the items' order. A caller that stops
 * reading ends the work that was begun ahead, so what it read never depends on how many ran at once.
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
