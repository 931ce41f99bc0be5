/** Finds which command printed each line of an output, from the messages that each command has. */
import { commandOf } from "../grammar/grammar.js";
import { tokensOf } from "../grammar/tokens.js";
import { END, START } from "../model/rule.js";
import type { Message } from "./message.js";

/** One way in which a command answers. */
export interface AnswerKind {
  /** The first starts the answer, and the others may follow it. None for an answer of no lines. */
  readonly messages: readonly Message[];
}

export interface Stretch<Kind> {
  /**
   * Undefined if the lines match no known answer, or if the command printed nothing and no answer
   * kind allows that.
   */
  readonly kind: Kind | undefined;
  readonly from: number;
  readonly to: number;
  /** Some of its lines fit no message. */
  readonly hasUnknownLines: boolean;
}

export interface Alignment<Kind> {
  /** By command, with `START` and `END` among them. */
  readonly kinds: ReadonlyMap<string, readonly Kind[]>;
  fits(message: Message, line: string): boolean;
  /**
   * True if the kinds may be only some of the answers, as an instructor's rules may be. A line that
   * fits none of them is then most likely the whole answer of the next command.
   */
  readonly isPartial?: boolean;
}

/**
 * There are many ways to divide an output among the commands. Each doubtful step has one of these
 * costs, and the way with the lowest total is chosen.
 */
const COSTS = { noEcho: 0.01, knownSilence: 0.1, unlistedAnswer: 0.5, silence: 1, unknownLine: 3 };
/**
 * After each command, only this many of the cheapest ways are kept, so that the time stays linear.
 */
const READINGS_KEPT = 24;

interface Reading<Kind> {
  readonly cost: number;
  readonly stretch: Stretch<Kind>;
  readonly before: Reading<Kind> | undefined;
}

type Step<Kind> = Omit<Reading<Kind>, "before">;

class Aligner<Kind extends AnswerKind> {
  readonly #how: Alignment<Kind>;
  readonly #lines: readonly string[];
  /** For each line, the kinds that could start there, the most exact first. */
  readonly #starts: readonly Kind[][];

  constructor(how: Alignment<Kind>, lines: readonly string[]) {
    this.#how = how;
    this.#lines = lines;
    const exactness = ({ messages }: Kind): number => messages[0]?.exactness ?? 0;
    const all = [...how.kinds.values()].flat().sort((a, b) => exactness(b) - exactness(a));
    this.#starts = lines.map((line) =>
      all.filter(({ messages: [first] }) => first !== undefined && how.fits(first, line)),
    );
  }

  #startsAnswer(at: number): boolean {
    return this.#starts[at]?.length !== 0;
  }

  #nextStart(from: number): number {
    let at = from;
    while (!this.#startsAnswer(at)) at++;
    return at;
  }

  /** Each place where an answer of this kind could end. */
  *#endings(kind: Kind, from: number, cost: number): Generator<Step<Kind>> {
    const following = kind.messages.slice(1);
    for (let to = from + 1; ; to++) {
      const line = this.#lines[to];
      if (this.#startsAnswer(to)) {
        yield { cost, stretch: { kind, from, to, hasUnknownLines: false } };
      }
      if (line === undefined) return;
      if (following.some((message) => this.#how.fits(message, line))) continue;
      if (this.#startsAnswer(to)) return;
      // The line may be the next command's, or one more of this answer's.
      yield { cost, stretch: { kind, from, to, hasUnknownLines: false } };
      const stretch = { kind, from, to: this.#nextStart(to), hasUnknownLines: true };
      yield { cost: cost + COSTS.unknownLine, stretch };
      return;
    }
  }

  /**
   * Lists the ways in which one command could have printed the lines that start at `from`, each
   * with its cost.
   */
  *steps(command: string, words: readonly string[], from: number): Generator<Step<Kind>> {
    const own = this.#how.kinds.get(command) ?? [];
    const silent = own.find(({ messages }) => messages.length === 0);
    const isFrame = command === START || command === END;
    const silenceCost = silent || isFrame ? COSTS.knownSilence : COSTS.silence;
    yield { cost: silenceCost, stretch: { kind: silent, from, to: from, hasUnknownLines: false } };
    const line = this.#lines[from];
    if (line === undefined) return;
    const kind = this.#starts[from]?.find((each) => own.includes(each));
    if (kind) {
      const echoes = words.some((word) => line.includes(word));
      yield* this.#endings(kind, from, echoes ? 0 : COSTS.noEcho);
    }
    if (this.#how.isPartial && !isFrame && !this.#startsAnswer(from)) {
      const oneLine = { kind: undefined, from, to: from + 1, hasUnknownLines: true };
      yield { cost: COSTS.unlistedAnswer, stretch: oneLine };
    }
    const to = command === END ? this.#lines.length : this.#nextStart(from + 1);
    const unknownLines = isFrame ? to - from + 1 : 1;
    const stretch = { kind: undefined, from, to, hasUnknownLines: true };
    yield { cost: COSTS.unknownLine * unknownLines, stretch };
  }
}

/**
 * Divides the output lines among the commands. Gives one stretch of lines for the start, one for
 * each command, and one for the end.
 */
export function align<Kind extends AnswerKind>(
  commands: readonly string[],
  lines: readonly string[],
  how: Alignment<Kind>,
): Stretch<Kind>[] {
  const aligner = new Aligner(how, lines);
  const script = [
    { command: START, words: [] },
    ...commands.map((line) => ({ command: commandOf(line), words: tokensOf(line).slice(1) })),
    { command: END, words: [] },
  ];
  let readings: (Reading<Kind> | undefined)[] = [undefined];
  for (const { command, words } of script) {
    const byEnd = new Map<number, Reading<Kind>>();
    for (const before of readings) {
      for (const { cost, stretch } of aligner.steps(command, words, before?.stretch.to ?? 0)) {
        if (command === END && stretch.to < lines.length) continue;
        const total = cost + (before?.cost ?? 0);
        const rival = byEnd.get(stretch.to);
        if (!rival || total < rival.cost) byEnd.set(stretch.to, { cost: total, stretch, before });
      }
    }
    readings = [...byEnd.values()]
      .sort((a, b) => a.cost - b.cost || b.stretch.to - a.stretch.to)
      .slice(0, READINGS_KEPT);
  }
  const stretches: Stretch<Kind>[] = [];
  for (let [reading] = readings; reading; reading = reading.before) stretches.push(reading.stretch);
  return stretches.reverse();
}
