/** The ways in which the examples' lines could be fixed lines and loops, the simplest explanation first. */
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

/** A number among the first few of an earlier line. Lines are numbered by their place in the layout. */
export interface Counter {
  readonly line: number;
  readonly cell: number;
}

export interface LayoutLoop {
  readonly body: readonly Step[];
  /** It has a counter, a fixed number of times or a sentinel, or else it goes on to the end. */
  readonly counter?: Counter;
  readonly times?: number;
  readonly until?: string;
}

/** A number stands for a line. */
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
  /** These two bound the search. Longer examples leave fewer layouts that fit, so they are rarely met. */
  tries: 50_000,
  linesRead: 3_000_000,
};
const COUNTS_LINE = /^\d+(?:[ ,x]+\d+){0,2}$/;

/** Reads the examples by a layout. It is whole if that takes all their lines. Undefined if they do not fit. */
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

/** A sentinel is a word of the reference, or else a line such as 0 that ends every example. */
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

/** Each way to go on from a layout that has not yet taken all the lines: by one line, or by a loop. */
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
  // A chessboard has eight rows, and no line says so.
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
      // Fixed lines are cheap to try, and a dozen of them must not be crowded out by the loops.
      if (typeof step !== "number" && tried++ > tries) break;
      const layout = follow([...start.steps, step], examples);
      if (layout?.isWhole) found.push(layout);
      else if (layout?.stopped.size === 0) open.push(layout);
    }
  }
  return found;
}
