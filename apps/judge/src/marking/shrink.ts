/** Delta debugging over a script's lines. */

export interface Shrinking<Failure> {
  /** Makes a script of what is left after a cut, if it can. */
  settle(lines: readonly string[]): string[] | undefined;
  /** Undefined if the solution passes. */
  fails(lines: readonly string[]): Promise<Failure | undefined>;
  isOutOfTime(): boolean;
  /** Candidates to try at once. The earliest that fails is taken, so this changes no result. */
  readonly width: number;
}

export interface Shrunk<Failure> {
  readonly lines: readonly string[];
  readonly failure: Failure;
  readonly minimal: boolean;
}

/** Halving sizes, down to every pair and every single line. Pairs matter where lines alternate. */
function cutSizes(length: number): number[] {
  const sizes = [2, 1];
  for (let size = 4; size <= length / 2; size *= 2) sizes.unshift(size);
  return sizes;
}

export async function shrink<Failure>(
  start: Omit<Shrunk<Failure>, "minimal">,
  firstGuess: readonly string[],
  shrinking: Shrinking<Failure>,
): Promise<Shrunk<Failure>> {
  let best = start;
  const tried = new Set<string>();

  function candidate(lines: readonly string[]): string[] | undefined {
    const settled = shrinking.settle(lines);
    return settled && settled.length < best.lines.length && !tried.has(settled.join("\n"))
      ? settled
      : undefined;
  }

  /** Returns the place of the first candidate that fails, having made it the best; or -1. */
  async function attempt(batch: readonly string[][]): Promise<number> {
    const failures = await Promise.all(batch.map((lines) => shrinking.fails(lines)));
    for (const [at, lines] of batch.entries()) {
      const failure = failures[at];
      if (failure === undefined) {
        tried.add(lines.join("\n"));
        continue;
      }
      best = { lines, failure };
      return at;
    }
    return -1;
  }

  /** Tries cuts of one size, from the end backwards: later lines depend on earlier ones. */
  async function sweep(size: number): Promise<void> {
    const step = size === 2 && best.lines.length < 50 ? 1 : size;
    for (let end = best.lines.length; end > 0 && !shrinking.isOutOfTime();) {
      const batch: { lines: string[]; start: number }[] = [];
      for (; end > 0 && batch.length < shrinking.width; end -= step) {
        const from = Math.max(0, end - size);
        const lines = candidate([...best.lines.slice(0, from), ...best.lines.slice(end)]);
        if (lines) batch.push({ lines, start: from });
      }
      end = batch[await attempt(batch.map(({ lines }) => lines))]?.start ?? end;
    }
  }

  const guess = candidate(firstGuess);
  if (guess && !shrinking.isOutOfTime()) await attempt([guess]);
  for (let before = Infinity; best.lines.length < before;) {
    before = best.lines.length;
    for (const size of cutSizes(before)) await sweep(size);
    if (shrinking.isOutOfTime()) return { ...best, minimal: false };
  }
  return { ...best, minimal: true };
}
