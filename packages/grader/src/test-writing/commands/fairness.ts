/**
 * Checks that a refused line breaks only one rule. A "refusal" is an error answer, such as "Player
 * already exists". If a line breaks two rules, right solutions may report either one, so it must
 * not be in a test.
 */
import { createRandom, itemAt } from "@games/core";
import { readLine, writeLine, type Argument } from "../../grammar/forms.js";
import { creates, refers } from "../../grammar/grammar.js";
import type { Program } from "../../languages/language.js";
import { getOrCreate } from "../../support/collections.js";
import { hasEndedBadly } from "../copies.js";
import { guardChanges } from "../source/changes.js";
import { forEach, type WhiteBox } from "../white-box.js";
import type { Answers, Outcome } from "./search/answers.js";
import { Builder } from "./search/builder.js";
import { Models } from "./search/models.js";
import { linesIn, scriptWordsOf, stepsUpTo, type Trace } from "./search/trace.js";
import type { Tracer } from "./search/tracer.js";

/**
 * Each possible guard (see `findGuards`) is tried on this many of the scripts that end in each
 * refusal.
 */
const WITNESSES_TRIED = 2;
const KNOWN_NAMES_TRIED = 3;

/** A script that shows one outcome on its last line. All its earlier lines succeed. */
export type Witness = readonly string[];

export class Fairness {
  readonly #box: WhiteBox;
  readonly #tracer: Tracer;
  /**
   * For each refusal's message, copies of the reference in which a check that gives this message is
   * switched off.
   */
  readonly #guards = new Map<string, Set<Program>>();

  constructor(box: WhiteBox, tracer: Tracer) {
    this.#box = box;
    this.#tracer = tracer;
  }

  /**
   * Whether this outcome needs the check. A line can break two rules only if its command has at
   * least two refusals.
   */
  needsCheck(outcome: Outcome): boolean {
    const { answers } = this.#tracer;
    return answers.isRefusal(outcome) && answers.refusalsOf(outcome.command).length > 1;
  }

  #guardsOf({ messages }: Outcome): Set<Program> {
    return getOrCreate(this.#guards, messages[0]?.text ?? "", () => new Set());
  }

  /**
   * What a changed copy prints instead of the script's last answer. Undefined if it prints the
   * same, or if it ends normally but already differs at an earlier answer.
   */
  async #otherAnswer(copy: Program, trace: Trace): Promise<string | undefined> {
    const attempt = await this.#box.copies.run(copy, trace.input);
    const difference = this.#box.checker(trace.expected, attempt.output);
    if (!difference) return undefined;
    const isLast = stepsUpTo(trace, difference.line) === trace.steps.length;
    return isLast || hasEndedBadly(attempt) ? (difference.actual ?? "") : undefined;
  }

  /**
   * Finds the "guards": the `if` checks in the reference that give refusals. An `if` is a guard if
   * switching it off changes a refusal, and changes none of the `sound` scripts, in which every
   * line succeeds.
   */
  async findGuards(
    witnesses: ReadonlyMap<Outcome, readonly Witness[]>,
    sound: readonly Trace[],
  ): Promise<void> {
    const { copies, code, checker } = this.#box;
    // A check may be written as `if (bad) refuse` or as `if (good) go on`. So try the condition as
    // always false, and then as always true.
    for (const holds of [false, true]) {
      const wanted = [...witnesses].filter(
        ([outcome]) => this.needsCheck(outcome) && this.#guardsOf(outcome).size === 0,
      );
      if (wanted.length === 0) return;
      const tracing = wanted.flatMap(([, some]) =>
        some.slice(0, WITNESSES_TRIED).map((each) => this.#tracer.trace(each)),
      );
      const traces = (await Promise.all(tracing)).filter((trace) => trace !== undefined);
      const found = await forEach(
        this.#box,
        "writing",
        guardChanges(code, holds),
        async (change) => {
          const copy = await copies.withChange(change);
          if (!copy) return [];
          for (const { input, expected } of sound) {
            if (checker(expected, (await copies.run(copy, input)).output)) return [];
          }
          const changed: { copy: Program; trace: Trace }[] = [];
          for (const trace of traces) {
            if ((await this.#otherAnswer(copy, trace)) !== undefined) changed.push({ copy, trace });
          }
          return changed;
        },
      );
      for (const { copy, trace } of found.flat()) {
        this.#guardsOf(itemAt(trace.steps, trace.steps.length - 1).outcome).add(copy);
      }
    }
  }

  /** Whether the last line gets another refusal once the check that refused it is gone. */
  async #meetsSecondGuard(trace: Trace, outcome: Outcome): Promise<boolean> {
    const { answers } = this.#tracer;
    const words = scriptWordsOf(linesIn(trace.steps));
    const others = answers
      .refusalsOf(outcome.command)
      .flatMap(({ messages }) => messages.slice(0, 1));
    for (const copy of this.#guardsOf(outcome)) {
      const answer = await this.#otherAnswer(copy, trace);
      if (answer !== undefined && others.some((message) => answers.fits(message, answer, words))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Checks a last line that has an unknown or a repeated name. Switching off the check for a name
   * usually makes the program crash, which tells us nothing. So instead the line must have only one
   * such name, and must succeed when a valid name is put in its place.
   */
  async #succeedsWithProperName(commands: Witness, needsKnownName: boolean): Promise<boolean> {
    const { grammar, answers } = this.#tracer;
    const before = commands.slice(0, -1);
    const last = readLine(grammar, commands.at(-1) ?? "");
    if (!last) return true;
    const builder = new Builder(grammar, new Models(grammar), createRandom(0), before);
    const existing = ({ slot }: Argument): string[] => [
      ...builder.namesOf(slot.kind),
      ...(grammar.kinds.get(slot.kind)?.words ?? []),
    ];
    const isOdd = (each: Argument): boolean =>
      each.slot.use !== undefined &&
      !each.slot.isList &&
      creates(each.slot) === existing(each).includes(each.word);
    const [odd, ...more] = last.args.filter(isOdd);
    if (!odd || more.length > 0) return !odd;
    const known = existing(odd).filter((name) => !last.args.some(({ word }) => word === name));
    if (refers(odd.slot) && known.length === 0) return !needsKnownName && last.args.length === 1;
    const tried =
      known.length > KNOWN_NAMES_TRIED
        ? [...known.slice(0, KNOWN_NAMES_TRIED - 1), ...known.slice(-1)]
        : known;
    for (const word of creates(odd.slot) ? [builder.freshName(odd.slot, odd.word) ?? ""] : tried) {
      const line = writeLine({
        ...last,
        args: last.args.map((each) => (each === odd ? { ...odd, word } : each)),
      });
      const { trace } = await this.#tracer.read([...before, line]);
      const outcome = trace?.steps.at(-1)?.outcome;
      if (outcome && !answers.isRefusal(outcome)) return true;
    }
    return false;
  }

  /**
   * Gives the script's trace if it is fair: every line but the last succeeds, and the last breaks
   * at most one rule. `isStrict` is false on a second try, for a refusal that has no strictly fair
   * script.
   */
  async check(commands: Witness, isStrict = true): Promise<Trace | undefined> {
    const { answers } = this.#tracer;
    const trace = await this.#tracer.trace(commands);
    const outcome = trace?.steps.at(-1)?.outcome;
    if (!trace || !outcome) return undefined;
    if (trace.steps.slice(0, -1).some((step) => answers.isRefusal(step.outcome))) return undefined;
    if (!this.needsCheck(outcome)) return trace;
    if (!(await this.#succeedsWithProperName(commands, isStrict))) return undefined;
    return (await this.#meetsSecondGuard(trace, outcome)) ? undefined : trace;
  }
}

/** Makes a script of step number `count` (from 1) and the earlier lines that succeeded. */
export function witnessOf({ steps }: Trace, count: number, answers: Answers): Witness {
  const before = steps.slice(0, count - 1).filter(({ outcome }) => !answers.isRefusal(outcome));
  return linesIn([...before, ...steps.slice(count - 1, count)]);
}
