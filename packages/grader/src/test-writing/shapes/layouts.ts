/**
 * Finds the "layouts" that fit the examples, the shortest first. A layout divides an input's lines
 * into fixed lines and loops.
 */
import { itemAt, range } from "@games/core";
import { distinct, getOrCreate, sum } from "../../support/collections.js";
import { isKeyword, isNumeral, type Vocabulary } from "./vocabulary.js";

/** One line of every example, or one line of a loop, with all the texts that stand there. */
export interface Column {
  readonly texts: readonly string[];
  /** For each text, the lines of its example that come before it. */
  readonly before: readonly (readonly string[])[];
  readonly isInLoop: boolean;
}

/**
 * Says where a loop's count is: in which line of the layout, and which number of that line, both
 * from 0.
 */
export interface Counter {
  readonly line: number;
  readonly cell: number;
}

export interface LayoutLoop {
  readonly body: readonly Step[];
  /**
   * A loop ends after `counter` rounds, after a fixed number of `times`, or at the sentinel line
   * `until`. With none of them, it runs to the end of the input.
   */
  readonly counter?: Counter;
  readonly times?: number;
  readonly until?: string;
}

/** One step of a layout: a single line, given by its index in `columns`, or a loop. */
export type Step = number | LayoutLoop;

export interface Layout {
  readonly steps: readonly Step[];
  readonly columns: readonly Column[];
  /** How many times each loop was gone through, at each of its runs. */
  readonly rounds: ReadonlyMap<LayoutLoop, readonly number[]>;
  /** The loops in which an example ends before its count or its sentinel. */
  readonly stopped: ReadonlySet<LayoutLoop>;
}

const MOST = {
  fixedLines: 12,
  loops: 3,
  linesInBody: 5,
  linesAroundInner: 3,
  linesInInner: 2,
  sentinels: 5,
  /**
   * These two limit the search. They are rarely reached, because longer examples fit fewer layouts.
   */
  tries: 50_000,
  linesRead: 3_000_000,
};
const COUNTS_LINE = /^\d+(?:[ ,x]+\d+){0,2}$/;

/**
 * Reads the examples with a layout, or gives undefined if they do not fit it. `isWhole` says
 * whether it used all their lines.
 */
function follow(
  steps: readonly Step[],
  examples: readonly (readonly string[])[],
): (Layout & { isWhole: boolean }) | undefined {
  const places: { example: readonly string[]; at: number; isInLoop: boolean }[][] = [];
  const rounds = new Map<LayoutLoop, number[]>();
  const stopped = new Set<LayoutLoop>();

  function readAll(example: readonly string[]): number | undefined {
    const latest = new Map<number, string>();
    let at = 0;
    function readLoop(loop: LayoutLoop): boolean {
      const { counter, until, body } = loop;
      const counts = counter && latest.get(counter.line);
      if (counter && !COUNTS_LINE.test(counts ?? "")) return false;
      const times = counter
        ? Number(counts?.match(/\d+/g)?.[counter.cell])
        : (loop.times ?? Infinity);
      let round = 0;
      for (; round < times && at < example.length && example[at] !== until; round++) {
        if (!read(body, true)) return false;
      }
      if (until !== undefined && example[at] === until) at++;
      else if (until !== undefined || (round < times && times !== Infinity)) stopped.add(loop);
      getOrCreate(rounds, loop, () => []).push(round);
      return !Number.isNaN(times);
    }
    function read(some: readonly Step[], isInLoop: boolean): boolean {
      return some.every((step) => {
        if (typeof step !== "number") return readLoop(step);
        if (at === example.length) return false;
        latest.set(step, itemAt(example, at));
        (places[step] ??= []).push({ example, at: at++, isInLoop });
        return true;
      });
    }
    return read(steps, false) ? at : undefined;
  }

  const ends = examples.map(readAll);
  const isUsed =
    Array.from(places).every((each: unknown) => each !== undefined) &&
    places.length === lineCount(steps);
  if (ends.includes(undefined) || !isUsed) return undefined;
  const columns = places.map((all) => ({
    texts: all.map(({ example, at }) => itemAt(example, at)),
    get before() {
      return all.map(({ example, at }) => example.slice(0, at));
    },
    isInLoop: all.some(({ isInLoop }) => isInLoop),
  }));
  return {
    steps,
    columns,
    rounds,
    stopped,
    isWhole: examples.every(({ length }, at) => length === ends[at]),
  };
}

const lineCount = (steps: readonly Step[]): number =>
  sum(steps.map((step) => (typeof step === "number" ? 1 : lineCount(step.body))));

const linesFrom = (first: number, count: number): number[] => range(count).map((at) => first + at);

type Ending = Omit<LayoutLoop, "body">;

function* loopsFrom(
  first: number,
  endings: readonly Ending[],
  mayNest: boolean,
): Generator<LayoutLoop> {
  for (const ending of [...endings, {}]) {
    for (let count = 1; count <= MOST.linesInBody; count++) {
      yield { ...ending, body: linesFrom(first, count) };
    }
  }
  for (const ending of mayNest ? endings : []) {
    for (let count = 1; count <= MOST.linesAroundInner; count++) {
      const opening = linesFrom(first, count);
      const own = opening.flatMap((line) => [0, 1].map((cell) => ({ counter: { line, cell } })));
      for (const inner of [...own, ...endings]) {
        for (let length = 1; length <= MOST.linesInInner; length++) {
          const body = [...opening, { ...inner, body: linesFrom(first + count, length) }];
          yield { ...ending, body };
          yield { ...ending, body: [...body, first + count + length] };
        }
      }
    }
  }
}

/**
 * Lines that may be sentinels, which end a loop: keywords of the reference, or a line such as 0
 * that ends every example.
 */
function sentinelsIn(examples: readonly (readonly string[])[], vocabulary: Vocabulary): string[] {
  const lasts = distinct(examples.flatMap((lines) => lines.slice(-1)));
  const isMarker = (line: string): boolean =>
    lasts.length === 1 && (examples.length > 1 || /^(0|-1|\D+)$/.test(line));
  const words = distinct(examples.flat()).filter(
    (line) => isKeyword(line, vocabulary) && !isNumeral(line),
  );
  const last = lasts.filter((line) => isMarker(line) || isKeyword(line, vocabulary));
  return distinct([...last, ...words.reverse()]).slice(0, MOST.sentinels);
}

/**
 * Each way to go on from a layout that has not yet taken all the lines: by one line, or by a loop.
 */
function* nextSteps(
  { steps, columns }: Layout,
  sentinels: readonly Ending[],
  lengths: readonly number[],
): Generator<Step> {
  const lines = steps.filter((step) => typeof step === "number");
  const loops = steps.length - lines.length;
  const next = lineCount(steps);
  if (lines.length < MOST.fixedLines) yield next;
  if (loops === MOST.loops) return;
  const counters = lines.flatMap((line) => {
    const { texts } = itemAt(columns, line);
    if (!texts.every((text) => COUNTS_LINE.test(text))) return [];
    const cells = itemAt(texts, 0).match(/\d+/g) ?? [];
    return range(cells.length).map((cell) => ({ counter: { line, cell } }));
  });
  // A loop may have a fixed length that no line gives, such as the eight rows of a chessboard.
  const fixed = loops === 0 && lengths.length === 1 ? [{ times: itemAt(lengths, 0) - next }] : [];
  yield* loopsFrom(next, [...counters, ...sentinels, ...fixed], loops === 0);
}

export function findLayouts(
  examples: readonly (readonly string[])[],
  vocabulary: Vocabulary,
): Layout[] {
  const sentinels = sentinelsIn(examples, vocabulary).map((until) => ({ until }));
  const lengths = distinct(examples.map(({ length }) => length));
  const tries = Math.min(MOST.tries, MOST.linesRead / (1 + examples.flat().length));
  const found: Layout[] = [];
  let tried = 0;
  // The list grows as layouts are extended, and the loop goes on to them, so short ones come first.
  const open: Layout[] = [{ steps: [], columns: [], rounds: new Map(), stopped: new Set() }];
  for (const start of open) {
    for (const step of nextSteps(start, sentinels, lengths)) {
      // Only loops count against the limit. Fixed lines are cheap to try, and a layout may need a
      // dozen.
      if (typeof step !== "number" && tried++ > tries) break;
      const layout = follow([...start.steps, step], examples);
      if (layout?.isWhole) found.push(layout);
      else if (layout?.stopped.size === 0) open.push(layout);
    }
  }
  return found;
}
