/** Looks for scripts that show every answer of the reference, growing those that it accepts. */
import { createRandom, itemAt, range } from "@games/core";
import { commandsIn } from "../../../grammar/examples.js";
import { readLine, type Reading } from "../../../grammar/forms.js";
import type { Form } from "../../../grammar/grammar.js";
import type { Test } from "../../../model/problem.js";
import { getOrCreate } from "../../../support/collections.js";
import { constantsIn } from "../../source/code.js";
import type { WhiteBox } from "../../white-box.js";
import { draftScript } from "../draft.js";
import type { Outcome } from "./answers.js";
import type { Explorer } from "./explorer.js";
import { keywordsIn, Models } from "./models.js";
import { buildUp, enoughToFill, fillUp, probe, walkOn } from "./moves.js";
import { hasOddNames, linesIn, type Trace } from "./trace.js";

/** All that was found. Tests are cut from it. */
export interface Pool {
  readonly examples: readonly Trace[];
  /** From the grammar alone, with every style of names and numbers. */
  readonly drafted: readonly Trace[];
  /** With their refused lines, of which many break two rules at once. */
  readonly all: readonly Trace[];
}

const DRAFTS = 18;
/** If more tests than this are wanted, at least one draft is written for each test. */
const MANY_TESTS = 40;
const SIZES = [3, 4, 1, 5, 2, 6, 3, 9];
/**
 * Sizes that mix 1 with large numbers, such as one player and 25 cards. That finds the cases in
 * which something runs out.
 */
const UNEVEN_SIZES = [1, 1, 1, 2, 3, 12, 25];
/** Scripts that are grown in each round, for each form of a command. A warm run costs far less. */
const GROWN_FOR_A_FORM = { fresh: 1.5, warm: 4 };
const ROUNDS = 3;
/** A longer script is not grown further. */
const LONGEST_GROWN = 80;
/**
 * For each form, at most this many combinations of fixed words and outcome are given to `probe` and
 * `fillUp`.
 */
const MOST_TARGETS_FOR_A_FORM = 6;

class Search {
  readonly all: Trace[] = [];
  /** Only the lines that succeed, of the scripts with plain names. */
  readonly #sound: Trace[] = [];
  readonly #explorer: Explorer;
  readonly #models: Models;
  readonly #targeted = new Map<Form, Set<string>>();

  constructor(explorer: Explorer, models: Models) {
    this.#explorer = explorer;
    this.#models = models;
  }

  /**
   * Explores the drafts one after another, because what is learnt from one is used for the next.
   * Only their first runs are made in parallel.
   */
  async explore(drafts: readonly (readonly string[])[], isExample = false): Promise<Trace[]> {
    const { tracer } = this.#explorer;
    await Promise.all(drafts.map((draft) => this.#explorer.prepare(draft)));
    const traces: Trace[] = [];
    for (const draft of drafts) {
      const trace = await this.#explorer.explore(draft);
      if (!trace) continue;
      const sound = await this.#explorer.withoutRefusals(trace);
      this.#models.add(trace, tracer.answers);
      traces.push(trace);
      if (isExample) continue;
      this.all.push(trace);
      if (sound && !hasOddNames(linesIn(sound.steps), tracer.grammar)) this.#sound.push(sound);
    }
    return traces;
  }

  /** Scripts to go on from: the latest, and those that show the most outcomes. */
  growable(count: number): string[][] {
    const short = this.#sound
      .filter(({ steps }) => steps.length <= LONGEST_GROWN)
      .slice(-2 * count);
    const variety = ({ steps }: Trace): number => new Set(steps.map(({ outcome }) => outcome)).size;
    return short
      .sort((a, b) => variety(b) - variety(a))
      .slice(0, count)
      .map(({ steps }) => linesIn(steps));
  }

  /**
   * Finds lines to give to `probe` and `fillUp`: for each way in which a form succeeds, the
   * earliest line that does so. Each way is given only once.
   */
  newTargets(): { before: string[]; last: Reading; outcome: Outcome }[] {
    const { grammar, answers } = this.#explorer.tracer;
    const places = [...this.#sound, ...this.#explorer.endings].flatMap(({ steps }) =>
      steps.slice(0, LONGEST_GROWN).map((step, at) => ({ steps, step, at })),
    );
    return places
      .sort((a, b) => a.at - b.at)
      .flatMap(({ steps, step: { line, outcome }, at }) => {
        const last = readLine(grammar, line);
        if (!last || answers.isRefusal(outcome)) return [];
        const targeted = getOrCreate(this.#targeted, last.form, () => new Set());
        const key = `${keywordsIn(last, grammar)} ${outcome.messages[0]?.text}`;
        if (targeted.has(key) || targeted.size >= MOST_TARGETS_FOR_A_FORM) return [];
        targeted.add(key);
        return { before: linesIn(steps.slice(0, at)), last, outcome };
      });
  }
}

interface Searching {
  /** The examples. */
  readonly tests: readonly Test[];
  readonly seed: number;
  /** The share of a full search that is made, up to 1. */
  readonly effort: number;
  /** How many tests are to be cut from the pool. */
  readonly fewest: number;
}

export async function search(
  box: WhiteBox,
  explorer: Explorer,
  { tests, seed, effort, fewest }: Searching,
): Promise<Pool> {
  const { grammar } = explorer.tracer;
  const models = new Models(grammar);
  const growing = { grammar, models, constants: constantsIn(box.code), random: createRandom(seed) };
  const searching = new Search(explorer, models);
  const rounds = Math.ceil(effort * ROUNDS);
  const show = (done: number): void => {
    box.onProgress({ stage: "searching", done, total: rounds + 1 });
  };

  show(0);
  const scripts = tests.map(({ input }) => commandsIn(grammar.frame, input));
  await explorer.start(scripts);
  const examples = await searching.explore(scripts, true);
  const drafted = await searching.explore(
    range(Math.max(Math.ceil(effort * DRAFTS), fewest > MANY_TESTS ? fewest : 1)).map((at) =>
      draftScript(grammar, at, createRandom(seed, at)),
    ),
  );

  const perForm = box.program.runWarm ? GROWN_FOR_A_FORM.warm : GROWN_FOR_A_FORM.fresh;
  const count = Math.ceil((effort * perForm * grammar.forms.length) / 2);
  for (const round of range(rounds)) {
    show(round + 1);
    const sizes = range(Math.ceil(count / 2)).map((at) =>
      itemAt(SIZES, (round * count + at) % SIZES.length),
    );
    await searching.explore([
      ...[...sizes, enoughToFill(growing.constants)].map((size) => buildUp(growing, () => size)),
      ...range(count).map(() => buildUp(growing, () => growing.random.pick(UNEVEN_SIZES))),
    ]);
    await searching.explore(
      searching
        .newTargets()
        .flatMap(({ before, last, outcome }) => [
          ...(last.args.length > 0 ? [probe(growing, before, last)] : []),
          ...(outcome.changesState ? [fillUp(growing, before, last)] : []),
        ]),
    );
    const starts = [...searching.growable(count), ...sizes.map(() => [])];
    await searching.explore(starts.map((start) => walkOn(growing, start)));
  }
  // The grown scripts have plain names, which make a failing script easier to read.
  const grown = searching.all.filter((trace) => !drafted.includes(trace));
  return { examples, drafted, all: [...grown, ...explorer.endings, ...drafted] };
}
